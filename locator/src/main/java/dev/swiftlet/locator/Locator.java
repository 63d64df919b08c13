package dev.swiftlet.locator;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.locator.rgw.RgwObject;
import dev.swiftlet.locator.rgw.RgwStore;
import dev.swiftlet.locator.rgw.Sighting;
import dev.swiftlet.locator.rgw.SloSegment;
import dev.swiftlet.locator.rgw.Stripe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the stripes of an object, and of an SLO's segments, as far as the caller may read them. */
final class Locator {
  /** These two bound one answer. The caller asks again from the end of its last stripe. */
  static final int MOST_STRIPES = 8192;

  private static final int MOST_SEGMENTS = 256;
  private static final int LANES = 16;

  private final Access access;
  private final RgwStore store;

  /** The length is that of the stored data, which for a DLO's manifest is none. */
  record Layout(long length, List<Stripe> stripes) {}

  Locator(Access access, RgwStore store) {
    this.access = access;
    this.store = store;
  }

  Layout locate(Question question, Optional<String> token) throws IOException {
    RgwObject object = find(token, question.account(), question.container(), question.object());
    if (object.segments().isEmpty()) {
      return new Layout(
          object.length(), object.stripes(question.offset(), question.end(), MOST_STRIPES));
    }
    List<SloSegment> touched =
        object.segments().stream()
            .filter(segment -> segment.end() > question.offset())
            .filter(segment -> segment.offset() < question.end() && segment.length() > 0)
            .limit(MOST_SEGMENTS)
            .toList();
    // RGW checks a manifest neither when it is written nor on a HEAD, so it may name anything.
    List<RgwObject> found =
        Parallel.map(
            touched,
            LANES,
            segment -> find(token, question.account(), segment.container(), segment.object()));
    List<Stripe> stripes = new ArrayList<>();
    for (int index = 0; index < touched.size(); index++) {
      SloSegment segment = touched.get(index);
      long from = Math.max(0, question.offset() - segment.offset());
      long to = Math.min(question.end(), segment.end()) - segment.offset();
      for (Stripe stripe : found.get(index).stripes(from, to, MOST_STRIPES - stripes.size())) {
        stripes.add(stripe.movedBy(segment.offset()));
      }
    }
    return new Layout(object.length(), stripes);
  }

  private RgwObject find(Optional<String> token, String account, String container, String name)
      throws IOException {
    Sighting seen = access.check(token, account, container, name);
    return store
        .find(account, container, name, seen)
        .orElseThrow(() ->
            new Refusal(
                404,
                "The object has just changed, or is not in the locator's zone. Tenants need"
                    + " rgw_swift_account_in_url."));
  }
}
