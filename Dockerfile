FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml ./
# A build without sources downloads the plugins and libraries. This layer lasts until pom.xml changes.
RUN mvn -B --no-transfer-progress -Dspring-boot.repackage.skip package && rm -r target
COPY src/main src/main
# Shown by /actuator/info: --build-arg COMMIT=$(git rev-parse HEAD)
ARG COMMIT=unknown
RUN mvn -B -q --offline -Dcommit="$COMMIT" package
RUN java -Djarmode=tools -jar target/hopwise.jar extract --layers --destination layers
# The driver would unpack SQLite's library into /tmp at each start, where it may not be run.
RUN library=org/sqlite/native/Linux/$(uname -m)/libsqlitejdbc.so \
 && jar -xf layers/dependencies/lib/sqlite-jdbc-*.jar "$library" && mv "$library" layers/dependencies/
COPY src/deploy/jvm.options src/deploy/start src/deploy/health-check layers/application/
# COPY keeps the checkout's modes, which may shut out the user that the image runs as.
RUN chmod -R a+rX layers && chmod a+x layers/application/start layers/application/health-check

FROM eclipse-temurin:17-jre
# OpenShift runs an image as an arbitrary user in group 0, so /data belongs to that group.
RUN useradd --uid 10001 --gid 0 hopwise && install -d -o hopwise -g 0 -m 775 /data
WORKDIR /app
# The libraries change less often than the application, so they come first.
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
# A training run records the classes that starting needs, on top of the JRE's own archive.
RUN java -Xshare:dump >/dev/null \
 && java -XX:ArchiveClassesAtExit=hopwise.jsa -Xlog:cds=error -Dspring.context.exit=onRefresh -jar hopwise.jar \
 && rm -r data
# The default data folder leads to the volume. A setting would pass for the user's own choice.
RUN ln -s /data data

USER 10001
# Without the first, each thread's malloc arena adds to the resident memory.
ENV MALLOC_ARENA_MAX=2
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD ["/app/health-check"]
ENTRYPOINT ["/app/start"]
