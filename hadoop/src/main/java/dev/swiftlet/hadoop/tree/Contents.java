package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every object under a prefix, of which any thread may look at the first beforehand. */
final class Contents implements Pages {
  private final Scan scan;
  private @Nullable Task<List<Entry>> firstPage;
  private boolean started;

  Contents(Store store, String prefix) {
    scan = new Scan(store, ListQuery.under(prefix));
  }

  Optional<Entry> first() throws IOException {
    return firstPage().get().stream().findFirst();
  }

  @Override
  public List<Entry> next() throws IOException {
    List<Entry> page = started ? scan.next() : firstPage().get();
    started = true;
    return page;
  }

  private synchronized Task<List<Entry>> firstPage() {
    if (firstPage == null) {
      firstPage = Task.start(scan::next);
    }
    return firstPage;
  }
}
