package dev.swiftlet.cluster.provider.heat;

import dev.swiftlet.client.settings.ServiceKey;
import dev.swiftlet.client.settings.ServiceSettings;
import dev.swiftlet.cluster.util.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the nodes log in to Swift: a clouds.yaml of their own, with the cluster's credential.
 *
 * @param cloud has the name of the user's cloud, so that the same URIs work on the nodes
 * @param files by their paths in the node's directory
 */
record NodeLogin(String cloud, Map<String, String> files, Instant expires) {
  static NodeLogin of(Cloud user, String id, String secret, Instant expires, String nodeDir)
      throws IOException {
    ServiceSettings settings = user.settings();
    Map<String, String> files = new TreeMap<>();
    Map<String, Object> entry = new TreeMap<>();
    entry.put("auth_type", "v3applicationcredential");
    entry.put(
        "auth",
        new TreeMap<>(
            Map.of(
                "auth_url",
                user.keystone().toString(),
                "application_credential_id",
                id,
                "application_credential_secret",
                secret)));
    for (ServiceKey key :
        List.of(
            ServiceKey.REGION, ServiceKey.INTERFACE, ServiceKey.STORAGE_URL, ServiceKey.INSECURE)) {
      settings.get(key).ifPresent(value -> entry.put(key.cloudNames().getFirst(), value));
    }
    if (settings.has(ServiceKey.CA_FILE)) {
      files.put("ca.pem", Files.readString(Path.of(settings.require(ServiceKey.CA_FILE))));
      entry.put("cacert", nodeDir + "/ca.pem");
    }
    String cloud = user.name().orElse("cloud");
    files.put(
        "clouds.yaml", Json.MAPPER.writeValueAsString(Map.of("clouds", Map.of(cloud, entry))));
    return new NodeLogin(cloud, files, expires);
  }

  Map<String, String> environment(String nodeDir) {
    return Map.of("OS_CLOUD", cloud, "OS_CLIENT_CONFIG_FILE", nodeDir + "/clouds.yaml");
  }

  @Override
  public String toString() {
    return cloud;
  }
}
