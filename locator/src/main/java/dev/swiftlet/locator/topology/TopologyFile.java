package dev.swiftlet.locator.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.client.settings.BadSettingException;
import dev.swiftlet.client.settings.ServiceSettings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads lines of {@code HOST RACK [GATEWAY-URL...]}. */
public final class TopologyFile {
  private static final int MOST_BYTES = 8 << 20;
  private static final int MOST_QUOTED = 60;
  private static final Pattern WORD = Pattern.compile("[^\\s\\h,;\"\uFEFF]+");
  private static final String FORM = " Write HOST RACK [GATEWAY-URL...].";

  private TopologyFile() {}

  public static Topology read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadSettingException(file + " is a directory, not a topology file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(MOST_BYTES + 1);
      if (content.length > MOST_BYTES) {
        throw new BadSettingException(file + " is over 8 MiB, too large for a topology file.");
      }
      return parse(file.toString(), new String(content, UTF_8));
    }
  }

  static Topology parse(String file, String text) throws BadSettingException {
    if (text.contains("\0")) {
      throw new BadSettingException(file + ", line 1: this is not UTF-8 text. Save it as UTF-8.");
    }
    List<Machine> machines = new ArrayList<>();
    Map<String, Integer> lineOfHost = new HashMap<>();
    List<String> lines = text.lines().toList();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1).split("#", 2)[0];
      List<String> words = WORD.matcher(line).results().map(MatchResult::group).toList();
      if (words.isEmpty()) {
        continue;
      }
      String where = file + ", line " + number + ": ";
      Machine machine = machine(where, words);
      Integer earlier = lineOfHost.putIfAbsent(Topology.lower(machine.name()), number);
      if (earlier != null) {
        throw new BadSettingException(
            where + machine.name() + " is already on line " + earlier + ". Give a host one line.");
      }
      machines.add(machine);
    }
    Topology topology = new Topology(machines);
    if (topology.gateways().isEmpty()) {
      throw new BadSettingException(
          file + " names no gateway, and the locator needs one to check tokens." + FORM);
    }
    return topology;
  }

  private static Machine machine(String where, List<String> words) throws BadSettingException {
    String host = words.getFirst();
    if (!host.matches("[\\w.-]+|[\\p{XDigit}:]+")) {
      throw new BadSettingException(where + quote(host) + " is not a host's name." + FORM);
    }
    if (words.size() < 2 || words.get(1).contains(":")) {
      throw new BadSettingException(where + quote(host) + " has no rack." + FORM);
    }
    String rack = words.get(1);
    if (!rack.matches("/?[\\p{L}\\w.-][\\p{L}\\w./-]*")) {
      throw new BadSettingException(where + quote(rack) + " is not a rack, such as /rack1." + FORM);
    }
    List<URI> gateways = new ArrayList<>();
    for (String url : words.subList(2, words.size())) {
      // Not quoted: a URL may hold a password.
      URI gateway = ServiceSettings.parseUrl(where + "a gateway", url);
      if (!gateway.getRawPath().isEmpty() || gateway.getRawQuery() != null) {
        throw new BadSettingException(
            where + "end a gateway's URL after its port. The path comes from --swift-prefix.");
      }
      gateways.add(gateway);
    }
    return new Machine(host, "/" + rack.replaceAll("^/|/+$", ""), gateways);
  }

  private static String quote(String word) {
    String start = word.substring(0, Math.min(word.length(), MOST_QUOTED));
    return "\"" + start.replaceAll("\\p{Cntrl}", "?").replaceFirst("//.*@", "//") + "\"";
  }
}
