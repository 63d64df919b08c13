package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Removal;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.PathIOException;

/** Renames files and trees by the rules of HDFS, though not atomically. */
public final class Renamer {
  /** Renames onto one name exclude each other within a JVM, which single-writer tables rely on. */
  private static final Map<List<Object>, Thread> TARGETS_IN_USE = new HashMap<>();

  /** What to do where the target exists. */
  public enum Existing {
    /** Move into it if it is a directory, as {@link FileSystem#rename} does. */
    ENTER,
    REFUSE,
    /** Replace a file by a file, or an empty directory by a directory. */
    REPLACE
  }

  private final Store store;
  private final Lookup lookup;
  private final Directories directories;
  private final Deleter deleter;
  private final Move.ByteCopier copier;

  Renamer(
      Store store,
      Lookup lookup,
      Directories directories,
      Deleter deleter,
      Move.ByteCopier copier) {
    this.store = store;
    this.lookup = lookup;
    this.directories = directories;
    this.deleter = deleter;
    this.copier = copier;
  }

  public void rename(String from, String to, Existing existing) throws IOException {
    List<Object> target = List.of(store.changes(), to);
    claim(target);
    try {
      renameClaimed(from, to, existing, target);
    } catch (NoSuchContainerException e) {
      throw new RenameRefusedException(e);
    } finally {
      release(target);
    }
  }

  private void renameClaimed(String from, String to, Existing existing, List<Object> claim)
      throws IOException {
    String parent = Keys.parent(to);
    boolean parentIsKnown = Keys.isInside(from, parent);
    Task<Optional<Entry>> targetLookup = Task.start(() -> lookup.findLikelyAbsent(to));
    Task<Optional<Entry>> parentLookup =
        parentIsKnown
            ? Task.done(Optional.of(Entry.implied(parent)))
            : Task.start(() -> lookup.findLikelyAbsent(parent));
    Task<Boolean> onlyChild =
        Keys.isInside(to + "/", Keys.parent(from))
            ? Task.done(false)
            : directories.isOnlyChild(from);
    Contents contents = new Contents(store, from + "/");
    Entry source =
        lookup
            .find(from, contents)
            .orElseThrow(() -> new RenameRefusedException(store.notFound(from)));
    Optional<Entry> occupant = targetLookup.get();
    String target = to;
    if (from.equals(to) && existing == Existing.ENTER && !source.isDirectory()) {
      return;
    }
    if (existing == Existing.ENTER && occupant.isPresent() && occupant.get().isDirectory()) {
      // Many files may be entering this directory at once.
      release(claim);
      target = Keys.prefix(to) + Keys.name(from);
      if (target.equals(from)) {
        return;
      }
      occupant = lookup.findLikelyAbsent(target);
    } else if (occupant.isEmpty()) {
      Optional<Entry> found = parentLookup.get();
      if (found.isPresent() || !directories.wasJustVacated(to)) {
        checkParent(parent, found);
      }
    }
    if (from.isEmpty() || Keys.isInside(target, from)) {
      throw refusal(from, "A directory cannot be moved into itself");
    }
    store.checkWritable(target);
    Removal replaced =
        occupant.isPresent() ? makeRoom(source, occupant.get(), existing) : Removal.NOTHING;
    Move move = new Move(store, copier);
    if (source.isDirectory()) {
      copyTree(source, contents.toList(), target, move);
    } else if (!move.copyLatest(source, target)) {
      throw new RenameRefusedException(store.notFound(from));
    }
    Parallel.all(move::finish, replaced::finish, () -> directories.keepParent(from, onlyChild));
  }

  private void checkParent(String parent, Optional<Entry> found) throws IOException {
    if (found.isEmpty()) {
      throw new RenameRefusedException(store.notFound(parent));
    }
    if (!found.get().isDirectory()) {
      throw new RenameRefusedException(
          new ParentNotDirectoryException(store.describe(parent) + " is a file, not a directory"));
    }
  }

  private Removal makeRoom(Entry source, Entry occupant, Existing existing) throws IOException {
    String target = occupant.path();
    if (existing != Existing.REPLACE || target.equals(source.path())) {
      throw new RenameRefusedException(
          new FileAlreadyExistsException(store.describe(target) + " already exists"));
    }
    if (target.isEmpty() || source.isDirectory() != occupant.isDirectory()) {
      throw refusal(target, "Only a file can replace a file, and only a directory an empty one");
    }
    if (occupant.isDirectory()) {
      deleter.delete(target, false);
    }
    return Removal.prepare(store, occupant);
  }

  private void copyTree(Entry directory, List<Entry> entries, String to, Move move)
      throws IOException {
    String from = directory.path();
    UnaryOperator<String> renamed = key -> to + key.substring(from.length());

    if (directory.key().equals(from)) {
      entries.add(directory);
    }
    List<Entry> large = new ArrayList<>();
    List<Entry> plain = new ArrayList<>();
    for (Entry entry : entries) {
      store.checkLength(renamed.apply(entry.key()));
      (entry.mayHaveSegments() ? large : plain).add(entry);
    }
    // Large files first: only then is it known which plain objects are their segments.
    Parallel.forEach(
        large, store.width(), entry -> move.copyLatest(entry, renamed.apply(entry.key())));
    plain.removeIf(entry -> move.isPartOfCopied(entry.key()));
    Parallel.forEach(
        plain, store.width(), entry -> move.copyLatest(entry, renamed.apply(entry.key())));
  }

  private RenameRefusedException refusal(String key, String why) {
    return new RenameRefusedException(new PathIOException(store.describe(key), why));
  }

  private static void claim(List<Object> target) throws InterruptedIOException {
    synchronized (TARGETS_IN_USE) {
      while (TARGETS_IN_USE.putIfAbsent(target, Thread.currentThread()) != null) {
        try {
          TARGETS_IN_USE.wait();
        } catch (InterruptedException e) {
          throw Io.interrupted("waiting for another rename");
        }
      }
    }
  }

  private static void release(List<Object> target) {
    synchronized (TARGETS_IN_USE) {
      TARGETS_IN_USE.remove(target, Thread.currentThread());
      TARGETS_IN_USE.notifyAll();
    }
  }
}
