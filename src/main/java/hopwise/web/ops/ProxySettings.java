package hopwise.web.ops;

import java.util.List;
import org.apache.catalina.util.NetMaskSet;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/**
 * Whose {@code X-Forwarded-*} headers count.
 *
 * @param trusted addresses, or ranges in CIDR notation
 * @param clientHeader the header in which those proxies name the client. There is none by default,
 *     because a proxy that does not set the header would pass on whatever a client put in it
 */
@ConfigurationProperties("hopwise.proxies")
record ProxySettings(
    @DefaultValue({"127.0.0.0/8", "::1"}) List<String> trusted,
    @DefaultValue("") String clientHeader) {
  NetMaskSet ranges() {
    NetMaskSet ranges = new NetMaskSet();
    List<String> faults = ranges.addAll(String.join(",", trusted));
    Assert.isTrue(
        faults.isEmpty(), "hopwise.proxies.trusted must hold addresses or CIDR ranges: " + faults);
    return ranges;
  }
}
