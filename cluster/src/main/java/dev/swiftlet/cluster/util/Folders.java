package dev.swiftlet.cluster.util;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/** Local directories. */
public final class Folders {
  private Folders() {}

  /** Makes a directory, and its missing parents, that only the user can enter. */
  public static Path createPrivate(Path dir) throws IOException {
    return Files.createDirectories(
        dir, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  /** The sorted entries of a directory that may be missing. */
  public static List<Path> list(Path dir) throws IOException {
    try (Stream<Path> entries = Files.list(dir)) {
      return entries.sorted().toList();
    } catch (NoSuchFileException _) {
      return List.of();
    }
  }

  /** Removes a tree without following links. */
  public static void delete(Path tree) throws IOException {
    if (Files.isDirectory(tree, LinkOption.NOFOLLOW_LINKS)) {
      // YARN makes the directories of unpacked archives read-only.
      Files.setPosixFilePermissions(tree, PosixFilePermissions.fromString("rwx------"));
      for (Path entry : list(tree)) {
        delete(entry);
      }
    }
    Files.deleteIfExists(tree);
  }
}
