package dev.swiftlet.locator.rgw;

import dev.swiftlet.locator.rados.Pool;
import dev.swiftlet.locator.rados.Rados;
import dev.swiftlet.locator.rados.RadosObject;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The pools of a zone.
 *
 * @param buckets where each bucket's record is
 * @param data by placement rule: {@code TARGET} or {@code TARGET/STORAGE_CLASS}
 */
record Zone(Pool buckets, Map<String, Pool> data) {
  private static final Pool ROOT = new Pool(".rgw.root", "");

  /** Nine more pools, the zone's name and its system key. */
  private static final int FIELDS_BEFORE_TARGETS = 11;

  static Zone read(Rados rados, String name) throws IOException {
    String id = record(rados, name, "zone_names." + name).struct(1, 1).text();
    Decoder zone = record(rados, name, "zone_info." + id).struct(6, 15);
    Pool buckets = pool(zone);
    zone.skipStructs(FIELDS_BEFORE_TARGETS);
    Map<String, Pool> data = new LinkedHashMap<>();
    for (int targets = zone.count(); targets > 0; targets--) {
      addTarget(zone.text(), zone.struct(7, 8), data);
    }
    return new Zone(buckets, data);
  }

  private static Decoder record(Rados rados, String zone, String object) throws IOException {
    return new Decoder(
        "its zone",
        rados
            .read(new RadosObject(ROOT, object))
            .orElseThrow(() ->
                new IOException(
                    "Ceph has no RGW zone \"%s\". Give --zone one from \"radosgw-admin zone list\"."
                        .formatted(zone))));
  }

  private static void addTarget(String name, Decoder target, Map<String, Pool> data)
      throws UnknownFormatException {
    target.text(); // index pool
    String[] standard = target.text().split(":", 2);
    data.put(name, new Pool(standard[0], standard.length == 2 ? standard[1] : ""));
    target.text(); // pool for unfinished uploads
    target.count(); // index type
    target.text(); // compression
    Decoder classes = target.struct(1, 1);
    for (int left = classes.count(); left > 0; left--) {
      String rule = name + "/" + classes.text();
      Decoder storageClass = classes.struct(1, 1);
      if (storageClass.flag()) {
        data.put(rule, pool(storageClass));
      }
    }
  }

  private static Pool pool(Decoder from) throws UnknownFormatException {
    Decoder pool = from.struct(10, 10);
    return new Pool(pool.text(), pool.text());
  }

  /** The pools in which the first RADOS object of an RGW object may be. */
  List<Pool> headPools() {
    return data.entrySet().stream()
        .filter(rule -> !rule.getKey().contains("/"))
        .map(Map.Entry::getValue)
        .distinct()
        .toList();
  }

  /** A storage class with no pool of its own uses its target's. */
  Optional<Pool> poolOf(String rule) {
    return Optional.ofNullable(data.getOrDefault(rule, data.get(rule.split("/", 2)[0])));
  }
}
