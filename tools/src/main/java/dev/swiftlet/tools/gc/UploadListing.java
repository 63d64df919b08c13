package dev.swiftlet.tools.gc;

import dev.swiftlet.client.Container;
import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.Listed;
import dev.swiftlet.client.Listing;
import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.hadoop.store.ForeignLargeFile;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Upload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The uploads in one container, a page at a time. Names that we did not make are passed over. */
final class UploadListing {
  private static final Pattern OURS =
      Pattern.compile(
          Pattern.quote(Keys.RESERVED)
              + "((?:"
              + ForeignLargeFile.UPLOAD_PREFIX
              + ")?[0-9a-f]{32})/[^/]+");

  private final Container area;
  private final Listing listing;

  /** The last of these may go on in the next page. */
  private final List<ListedUpload> pending = new ArrayList<>();

  private boolean ended;

  UploadListing(Container area) {
    this.area = area;
    listing = area.list(ListQuery.under(Keys.RESERVED));
  }

  /** The next whole uploads, or none at the end. */
  List<ListedUpload> next() throws IOException {
    while (!ended && pending.size() < 2) {
      List<Listed> page = nextLines();
      page.forEach(this::add);
      ended = page.isEmpty();
    }
    List<ListedUpload> whole = pending.subList(0, pending.size() - (ended ? 0 : 1));
    List<ListedUpload> page = List.copyOf(whole);
    whole.clear();
    return page;
  }

  private List<Listed> nextLines() throws IOException {
    try {
      return listing.nextPage();
    } catch (NoSuchContainerException neverHadALargeFile) {
      return List.of();
    }
  }

  private void add(Listed line) {
    Matcher name = OURS.matcher(line.name());
    if (name.matches()) {
      String id = name.group(1);
      if (pending.isEmpty() || !pending.getLast().upload().id().equals(id)) {
        pending.add(new ListedUpload(new Upload(area, id), new ArrayList<>()));
      }
      pending.getLast().lines().add(line);
    }
  }
}
