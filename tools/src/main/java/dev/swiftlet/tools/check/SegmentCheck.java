package dev.swiftlet.tools.check;

import dev.swiftlet.client.ByteRange;
import dev.swiftlet.client.Container;
import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.Listed;
import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.client.Segment;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Pin;
import dev.swiftlet.hadoop.store.Stamp;
import dev.swiftlet.hadoop.store.Store;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Compares one large file's segments with what is known of them, and reads none of them whole. */
final class SegmentCheck {
  /** The least that tools put into a segment. */
  private static final long SAMPLE_EVERY = 1 << 20;

  private static final int FEWEST_SAMPLES = 16;

  private final Store store;
  private final Entry file;
  private final ObjectInfo info;

  /** The entry comes from a HEAD. */
  SegmentCheck(Store store, Entry file) {
    this.store = store;
    this.file = file;
    info = file.info().orElseThrow();
  }

  List<String> run() throws IOException {
    if (!info.isStaticLarge()) {
      return checkDynamic(info.dynamicPrefix().orElseThrow());
    }
    Optional<Pin> pin = Pin.of(store.container(), file.key(), info);
    Optional<List<Segment>> manifest = store.container().manifests().read(file.key(), info);
    if (manifest.isEmpty() && pin.isEmpty()) {
      return sample();
    }
    List<String> problems = compare(manifest.orElseGet(() -> workedOut(pin.orElseThrow())));
    if (problems.isEmpty()
        && pin.isPresent()
        && !pin.get().upload().container().has(pin.get().key())) {
      problems.add("its pin is missing, so gc would take its segments: copy the file now");
    }
    return problems;
  }

  /** RGW shows no manifest, but the stamp gives the names and lengths of our own segments. */
  private List<Segment> workedOut(Pin pin) {
    long[] bounds = Stamp.of(info).orElseThrow().layout().bounds(file.length());
    String area = pin.upload().container().name();
    return IntStream.range(0, bounds.length - 1)
        .mapToObj(i -> new Segment(area, pin.upload().segmentKey(i), "", bounds[i + 1] - bounds[i]))
        .toList();
  }

  private List<String> compare(List<Segment> expected) throws IOException {
    List<Optional<ObjectInfo>> found =
        Parallel.map(
            expected, store.width(), each -> container(each.container()).head(each.key(), true));
    List<String> problems = new ArrayList<>();
    List<Segment> actual = new ArrayList<>();
    for (int i = 0; i < expected.size(); i++) {
      Segment segment = expected.get(i);
      String name = "segment " + segment.container() + "/" + segment.key();
      ObjectInfo stored = found.get(i).orElse(null);
      if (stored == null) {
        problems.add(name + " is missing");
      } else if (stored.length() != segment.length()) {
        problems.add(name + " has " + stored.length() + " bytes, not " + segment.length());
      } else if (!segment.etag().isEmpty() && !segment.etag().equals(stored.etag())) {
        problems.add(name + " has other content");
      } else if (segment.etag().isEmpty()) {
        actual.add(new Segment(segment.container(), segment.key(), stored.etag(), stored.length()));
      }
    }
    if (actual.size() == expected.size() && !Segment.etagOf(actual).equals(file.etag())) {
      problems.add("one of its segments has other content");
    }
    return problems;
  }

  /** For another tool's manifest on RGW, which answers 404 for a byte of a missing segment. */
  private List<String> sample() throws IOException {
    long length = file.length();
    long step = Math.max(1, Math.min(SAMPLE_EVERY, length / FEWEST_SAMPLES));
    List<Long> offsets =
        LongStream.iterate(length - 1, at -> at >= 0, at -> at == 0 ? -1 : Math.max(0, at - step))
            .boxed()
            .toList();
    int gap = Parallel.map(offsets, store.width(), this::hasByte).lastIndexOf(false);
    return gap < 0
        ? List.of()
        : List.of("the segment that holds byte " + offsets.get(gap) + " is missing");
  }

  private boolean hasByte(long offset) throws IOException {
    try {
      store
          .container()
          .download(file.key(), ByteRange.at(offset, 1))
          .newest()
          .into((body, limit) -> body.read(new byte[1], 0, 1));
      return true;
    } catch (FileNotFoundException _) {
      return false;
    }
  }

  private List<String> checkDynamic(String place) throws IOException {
    String[] parts = place.split("/", 2);
    String prefix = parts.length == 2 ? parts[1] : "";
    try {
      List<Listed> lines = container(parts[0]).list(ListQuery.under(prefix)).toList();
      return NumberedSegments.problems(place, prefix, lines);
    } catch (NoSuchContainerException _) {
      return List.of("the container of its segments, " + parts[0] + ", is missing");
    }
  }

  private Container container(String name) {
    return store.container().client().container(name);
  }
}
