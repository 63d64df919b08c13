package dev.swiftlet.locator.rgw;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.locator.rados.Rados;
import dev.swiftlet.locator.rados.RadosObject;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object, as the attributes of its head describe it. */
public final class RgwObject {
  private final RadosObject head;
  private final Rados.Stat stat;
  private final @Nullable Manifest manifest;
  private final List<SloSegment> segments;
  private final long storedLength;
  private final long ownLength;

  RgwObject(RadosObject head, Rados.Stat stat, Zone zone) throws UnknownFormatException {
    this.head = head;
    this.stat = stat;
    ByteBuffer cut = stat.attributes().get("user.rgw.manifest");
    ByteBuffer slo = stat.attributes().get("user.rgw.slo_manifest");
    ByteBuffer compression = stat.attributes().get("user.rgw.compression");
    manifest = cut == null ? null : new Manifest(cut, head, zone);
    segments = slo == null ? List.of() : SloSegment.decode(slo);
    storedLength = manifest == null ? stat.size() : manifest.size;
    ownLength = compression == null ? storedLength : uncompressedLength(compression);
  }

  private long uncompressedLength(ByteBuffer attribute) throws UnknownFormatException {
    Decoder compression = new Decoder("the object's compression", attribute).struct(1, 2);
    return compression.text().equals("none") ? storedLength : compression.size();
  }

  /** Whether this is the object that the gateway showed, and not another tenant's of that name. */
  boolean matches(Sighting seen) {
    String etag =
        Optional.ofNullable(stat.attributes().get("user.rgw.etag"))
            .map(bytes -> UTF_8.decode(bytes.duplicate()).toString().trim())
            .orElse("");
    boolean dynamic = stat.attributes().containsKey("user.rgw.user_manifest");
    return seen.modified().equals(Long.toString(stat.modified()))
        && (dynamic || seen.length() == length())
        && seen.etag().map(etag::equals).orElse(dynamic || !segments.isEmpty());
  }

  public long length() {
    return segments.isEmpty() ? ownLength : segments.getLast().end();
  }

  /** None unless this is an SLO. */
  public List<SloSegment> segments() {
    return segments;
  }

  /** The first stripes that touch a range. Of compressed data, their bounds are estimates. */
  public List<Stripe> stripes(long from, long to, int most) {
    List<Stripe> stripes = new ArrayList<>();
    long position =
        from < Math.min(to, ownLength) ? scale(from, ownLength, storedLength) : storedLength;
    while (position < storedLength && stripes.size() < most) {
      Stripe stored =
          manifest == null ? new Stripe(0, storedLength, head) : manifest.stripeAt(position);
      long start = scale(stored.offset(), storedLength, ownLength);
      long end = scale(stored.end(), storedLength, ownLength);
      if (start >= to) {
        break;
      }
      if (end > from) {
        stripes.add(new Stripe(start, end - start, stored.object()));
      }
      position = stored.end();
    }
    return stripes;
  }

  private static long scale(long offset, long outOf, long to) {
    return outOf == to ? offset : (long) ((double) offset / outOf * to);
  }
}
