package hopwise.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The PEM files of a new certificate for {@code localhost}, and of its key. */
record SelfSigned(Path certificate, Path key) {
  static SelfSigned make(Path folder, String name) {
    String command =
        "%s req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -out %2$s.crt -keyout %2$s.key"
            .formatted(Parts.program("openssl", List.of()), name);
    Programs.run(folder, List.of("sh", "-c", command));
    return new SelfSigned(folder.resolve(name + ".crt"), folder.resolve(name + ".key"));
  }

  /** A context that trusts this certificate, and no other. */
  SSLContext trust() throws IOException, GeneralSecurityException {
    KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
    roots.load(null, null);
    try (InputStream pem = Files.newInputStream(certificate)) {
      roots.setCertificateEntry(
          "root", CertificateFactory.getInstance("X.509").generateCertificate(pem));
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(roots);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }
}
