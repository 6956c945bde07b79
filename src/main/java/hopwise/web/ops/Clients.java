package hopwise.web.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.catalina.util.NetMaskSet;
import org.jspecify.annotations.Nullable;

/** Tells clients apart, so that they can share the service fairly. */
public final class Clients {
  private static final String CLIENT = Clients.class.getName();
  private static final Pattern PLAIN = Pattern.compile("[\\w.@-]{1,48}");
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
  private static final Pattern IPV4 =
      Pattern.compile("(%1$s(?:\\.%1$s){3})(?::\\d+)?".formatted(OCTET));
  private static final Pattern IPV6 =
      Pattern.compile("\\[?([\\p{XDigit}:.]{2,45})(?:%\\w+)?(?:](?::\\d+)?)?");

  private final NetMaskSet proxies;
  private final String header;

  Clients(ProxySettings settings) {
    proxies = settings.ranges();
    header = settings.clientHeader();
  }

  /**
   * Who sent the request: {@code id:} and the name that a trusted proxy gives, or else an address.
   * It is plain ASCII of at most 64 characters.
   */
  public static String of(HttpServletRequest request) {
    return (String) Objects.requireNonNull(request.getAttribute(CLIENT));
  }

  /** Whether a trusted proxy has named the client. */
  public static boolean isNamed(HttpServletRequest request) {
    return of(request).startsWith("id:");
  }

  /** Notes who sent a request whose forwarded headers have not been applied yet. */
  void identify(HttpServletRequest request) {
    InetAddress peer =
        Objects.requireNonNullElse(
            parse(request.getRemoteAddr()), InetAddress.getLoopbackAddress());
    String name = header.isEmpty() || !proxies.contains(peer) ? null : request.getHeader(header);
    request.setAttribute(
        CLIENT, name == null || name.isBlank() ? network(origin(peer, request)) : named(name));
  }

  /** An IPv6 subscriber has a whole /64 to choose addresses from, so that counts as one client. */
  private static String network(InetAddress address) {
    return address instanceof Inet6Address
        ? address.getHostAddress().replaceFirst("((\\w+:){4}).*", "$1:/64")
        : address.getHostAddress();
  }

  /**
   * Each proxy appends its caller to {@code X-Forwarded-For}. So the client is the last address in
   * it that is not a trusted proxy. The addresses before that one cannot be believed, since the
   * client may have made them up.
   */
  private InetAddress origin(InetAddress peer, HttpServletRequest request) {
    String[] callers =
        String.join(",", Collections.list(request.getHeaders("X-Forwarded-For"))).split(",", -1);
    InetAddress origin = peer;
    for (int i = callers.length - 1; i >= 0 && proxies.contains(origin); i--) {
      InetAddress caller = parse(callers[i].strip());
      if (caller == null) {
        break;
      }
      origin = caller;
    }
    return origin;
  }

  private static String named(String name) {
    return "id:"
        + (PLAIN.matcher(name).matches() ? name : UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
  }

  /**
   * Reads an address, with or without a port. Only text that looks like an address reaches {@link
   * InetAddress}, so no name is ever looked up.
   */
  private static @Nullable InetAddress parse(String text) {
    try {
      Matcher four = IPV4.matcher(text);
      if (four.matches()) {
        return InetAddress.getByName(four.group(1));
      }
      Matcher six = IPV6.matcher(text);
      return six.matches() && text.contains(":")
          ? InetAddress.getByName("[" + six.group(1) + "]")
          : null;
    } catch (UnknownHostException noAddress) {
      return null;
    }
  }
}
