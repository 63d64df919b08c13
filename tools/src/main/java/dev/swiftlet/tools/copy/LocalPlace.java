package dev.swiftlet.tools.copy;

import dev.swiftlet.client.task.Io;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** A place on this machine. Hadoop's own local file system would leave .crc files about. */
record LocalPlace(Path path) implements Place {
  @Override
  public Place child(String name) {
    return new LocalPlace(path.resolve(name));
  }

  @Override
  public String name() {
    return Objects.toString(path.getFileName(), "").replaceFirst("^\\.\\.?$", "");
  }

  @Override
  public String identity() throws IOException {
    Path whole = path.toAbsolutePath();
    Path existing = whole;
    while (!Files.exists(existing)) {
      existing = parentOf(existing);
    }
    Path real = existing.toRealPath().resolve(existing.relativize(whole)).normalize();
    return "file:" + (real.getParent() == null ? "" : real) + "/";
  }

  @Override
  public Optional<Item> find() throws IOException {
    try {
      return Optional.of(item("", Files.readAttributes(path, BasicFileAttributes.class)));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    }
  }

  @Override
  public List<Item> walk(boolean isSource, BiConsumer<String, IOException> unreadable)
      throws IOException {
    Path root = path.toRealPath();
    List<Item> items = new ArrayList<>();
    Files.walkFileTree(
        root,
        isSource ? Set.of(FileVisitOption.FOLLOW_LINKS) : Set.of(),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes facts) {
            return visitFile(directory, facts);
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
            String name = root.relativize(file).toString();
            if (!root.resolve(name).equals(file)) {
              return visitFileFailed(file, new IOException("Its name is not UTF-8. Rename it."));
            }
            items.add(item(name, facts));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            unreadable.accept(root.relativize(file).toString(), failure);
            return FileVisitResult.SKIP_SUBTREE;
          }
        });
    return items;
  }

  private static Item item(String name, BasicFileAttributes facts) {
    return facts.isDirectory()
        ? Item.directory(name)
        : new Item(
            name,
            facts.isRegularFile() ? Item.Kind.FILE : Item.Kind.OTHER,
            facts.size(),
            facts.lastModifiedTime().toMillis(),
            Optional.empty());
  }

  @Override
  public void prepare(boolean asDirectory) throws IOException {
    make(asDirectory ? path : parentOf(path));
  }

  @Override
  public InputStream open(Item file) throws IOException {
    return Files.newInputStream(path.resolve(file.name()));
  }

  @Override
  public void write(Item source, Optional<Item> replaced, Io.Visitor<OutputStream> content)
      throws IOException {
    Path file = path.resolve(source.name());
    make(parentOf(file));
    Path partial = parentOf(file).resolve(Partials.newName());
    try {
      try (OutputStream out = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW)) {
        // A private file must not become readable by being brought up to date.
        if (replaced.filter(old -> old.kind() == Item.Kind.FILE).isPresent()) {
          Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
        }
        content.accept(out);
      }
      Files.setLastModifiedTime(partial, FileTime.fromMillis(source.modified()));
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(partial);
      throw e;
    }
  }

  @Override
  public void makeDirectory(String name) throws IOException {
    make(path.resolve(name));
  }

  @Override
  public void delete(List<Item> items) throws IOException {
    for (Item item : items) {
      Files.deleteIfExists(path.resolve(item.name()));
    }
  }

  private static void make(Path directory) throws IOException {
    // createDirectories refuses a link to a directory.
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
  }

  private static Path parentOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().getParent());
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
