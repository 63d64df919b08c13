package dev.swiftlet.client;

import dev.swiftlet.client.json.Json;

/**
 * What the server's /info says, and every choice that differs between Swift and RGW. Where /info is
 * hidden, each answer is one that is safe on both.
 */
public final class Capabilities {
  /** RGW ignores the names after the 1,024th, and says so nowhere. */
  private static final int SAFE_BULK_DELETE = 1000;

  private final Json info;

  Capabilities(Json info) {
    this.info = info;
  }

  public boolean isHidden() {
    return !info.get("swift").exists();
  }

  /** Whether /info lists a middleware, such as {@code slo}. */
  public boolean lists(String middleware) {
    return info.get(middleware).exists();
  }

  public String version() {
    return info.get("swift").get("version").text();
  }

  /** RGW ignores {@code reverse}, and has no {@code path} listing that shows markers. */
  boolean listsEveryWay() {
    return isSwift();
  }

  /** RGW lists a manifest's own size and the hash of nothing. */
  public boolean listsTrueSizes() {
    return isSwift();
  }

  /** Swift works out the MD5 of a range from an object's first byte, though it cannot use it. */
  public boolean hashesLeadingRanges() {
    return isSwift();
  }

  /** Zero where names must be deleted one by one. */
  int bulkDeleteLimit() {
    if (!isHidden() && !lists("bulk_delete")) {
      return 0;
    }
    return (int)
        Math.min(
            SAFE_BULK_DELETE,
            info.get("bulk_delete").get("max_deletes_per_request").number(SAFE_BULK_DELETE));
  }

  /** In bytes of UTF-8. */
  public int maxNameLength() {
    return (int) info.get("swift").get("max_object_name_length").number(Names.USUAL_MAX_LENGTH);
  }

  public int maxSegments() {
    return (int) info.get("slo").get("max_manifest_segments").number(1000);
  }

  private boolean isSwift() {
    return info.get("swift").get("account_listing_limit").exists();
  }
}
