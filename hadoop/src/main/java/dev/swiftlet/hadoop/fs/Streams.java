package dev.swiftlet.hadoop.fs;

import dev.swiftlet.hadoop.read.Opener;
import dev.swiftlet.hadoop.read.ReadHints;
import dev.swiftlet.hadoop.read.SwiftInputStream;
import dev.swiftlet.hadoop.store.Attributes;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Route;
import dev.swiftlet.hadoop.store.Store;
import dev.swiftlet.hadoop.tree.Move;
import dev.swiftlet.hadoop.tree.Scan;
import dev.swiftlet.hadoop.tree.Tree;
import dev.swiftlet.hadoop.write.NewFile;
import dev.swiftlet.hadoop.write.OpenFiles;
import dev.swiftlet.hadoop.write.SwiftOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;

/** Opens and creates files, with the checks that Hadoop's contract asks for. */
final class Streams {
  private static final int COPY_BUFFER = 256 << 10;

  private final Store store;
  private final Tree tree;
  private final Opener opener;
  private final OpenFiles writing = new OpenFiles();

  Streams(Store store, FileSystem.Statistics statistics, Route.Planner routes) {
    this.store = store;
    opener = new Opener(store, statistics, routes);
    tree = new Tree(store, new ByteCopy(store, opener));
  }

  Tree tree() {
    return tree;
  }

  SwiftInputStream open(String key, ReadHints hints) throws IOException {
    Optional<Opener.Opened> opened =
        key.isEmpty() || !store.canExist(key) ? Optional.empty() : opener.open(key, hints);
    if (opened.isEmpty()) {
      boolean directory;
      try {
        directory =
            key.isEmpty() || (store.canExist(key) && Scan.first(store, key + "/").isPresent());
      } catch (AccessDeniedException mayReadButNotList) {
        directory = false;
      }
      throw directory ? notAFile(key) : store.notFound(key);
    }
    if (tree.lookup.isMarker(opened.get().entry)) {
      opened.get().stream.close();
      throw notAFile(key);
    }
    return opened.get().stream;
  }

  /** Sends nothing: the caller vouches for the status. */
  SwiftInputStream open(String key, FileStatus status, ReadHints hints) throws IOException {
    if (status.isDirectory()) {
      throw notAFile(key);
    }
    if (!status.getPath().getName().equals(Keys.name(key))) {
      throw new IllegalArgumentException(
          "The status of " + status.getPath() + " was given to open " + store.describe(key));
    }
    Optional<Entry> known = Statuses.entryOf(status).filter(entry -> entry.key().equals(key));
    if (known.isEmpty() && status.getLen() == 0) {
      // A status made by hand may leave the length out, and no request would then expose it.
      return open(key, hints);
    }
    String etag = known.isEmpty() ? Statuses.etagOf(status) : "";
    return opener.open(
        known.orElseGet(() ->
            Entry.written(key, Entry.Kind.UNKNOWN, status.getLen(), etag, Attributes.parse(""))),
        hints);
  }

  SwiftOutputStream create(String key, Attributes attributes, boolean overwrite)
      throws IOException {
    boolean replacesLarge =
        tree.createChecks.check(key, overwrite).map(Entry::mayHaveSegments).orElse(false);
    return writing.open(store, new NewFile(key, attributes, Map.of(), overwrite, replacesLarge));
  }

  void changeAttributes(String key, UnaryOperator<Attributes> change) throws IOException {
    if (!writing.changeAttributes(key, change)) {
      tree.metadata.changeAttributes(key, change);
    }
  }

  private FileNotFoundException notAFile(String key) {
    return new FileNotFoundException(store.describe(key) + " is a directory, not a file");
  }

  /** For the few large files whose manifest cannot be moved. */
  private static final class ByteCopy implements Move.ByteCopier {
    private final Store store;
    private final Opener opener;

    ByteCopy(Store store, Opener opener) {
      this.store = store;
      this.opener = opener;
    }

    @Override
    public void copy(Entry source, String targetKey) throws IOException {
      Map<String, String> metadata = source.info().orElseThrow().writableHeaders();
      metadata.remove("x-object-manifest");
      Attributes attributes = source.attributes().withModified(source.modified());
      SwiftOutputStream out =
          new SwiftOutputStream(store, new NewFile(targetKey, attributes, metadata, true, false));
      try (SwiftInputStream in = opener.open(source, ReadHints.wholeFile())) {
        org.apache.hadoop.io.IOUtils.copyBytes(in, out, COPY_BUFFER);
        out.close();
      } finally {
        out.abort();
      }
    }
  }
}
