FROM maven:3.9-eclipse-temurin-17-noble AS build
WORKDIR /build
COPY pom.xml ./
# A build without sources downloads the plugins and libraries. This layer lasts until pom.xml changes.
RUN mvn -B --no-transfer-progress -Dspring-boot.repackage.skip package && rm -r target
COPY src/main src/main
COPY docs/openapi.json docs/
# Shown by /actuator/info: --build-arg COMMIT=$(git rev-parse HEAD)
ARG COMMIT=unknown
RUN mvn -B -q --offline -Dcommit="$COMMIT" package
RUN java -Djarmode=tools -jar target/hopwise.jar extract --layers --destination layers
COPY src/deploy/jvm.options src/deploy/start src/deploy/health-check layers/application/
# COPY keeps the checkout's modes, which may shut out the user that the image runs as.
RUN chmod -R a+rX layers && chmod a+x layers/application/start layers/application/health-check

# The health check needs the curl that this release of the image has.
FROM eclipse-temurin:17-jre-noble
# OpenShift runs an image as an arbitrary user in group 0, so /data belongs to that group.
RUN useradd --uid 10001 --gid 0 hopwise && install -d -o hopwise -g 0 -m 775 /data
WORKDIR /app
# The libraries change less often than the application, so they come first.
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
# A training run records the classes that starting needs, on top of the JRE's own archive.
# It also unpacks the SQLite library that its driver chooses for this processor. The image keeps
# that, because a container's /tmp and /data may both be mounted noexec.
RUN java -Xshare:dump >/dev/null \
 && java -XX:ArchiveClassesAtExit=hopwise.jsa -Xlog:cds=error -Dspring.context.exit=onRefresh -jar hopwise.jar \
 && install -m 755 data/libsqlitejdbc.so . && rm -r data
# The default data folder is a link to the volume. Setting hopwise.data-dir instead would tell the
# service that the user chose a folder, and switch off its check of DATABASE_URL.
RUN ln -s /data data

USER 10001
# Otherwise each thread gets a malloc arena of its own, which adds to the resident memory.
ENV MALLOC_ARENA_MAX=2
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD ["/app/health-check"]
ENTRYPOINT ["/app/start"]
