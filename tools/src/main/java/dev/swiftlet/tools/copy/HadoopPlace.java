package dev.swiftlet.tools.copy;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.hadoop.store.Keys;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options.Rename;
import org.apache.hadoop.fs.Path;

/** A place on HDFS, or on any other file system that Hadoop knows. */
record HadoopPlace(FileSystem fs, Path path) implements Place {
  HadoopPlace {
    path = fs.makeQualified(path.toUri().getPath().isEmpty() ? new Path(path, "/") : path);
  }

  @Override
  public Place child(String name) {
    return new HadoopPlace(fs, resolve(name));
  }

  private Path resolve(String name) {
    // Built from parts, since Hadoop would take "a:b" for a URI.
    return new Path(
        path.toUri().getScheme(), path.toUri().getAuthority(), path.toUri().getPath() + "/" + name);
  }

  @Override
  public List<Place> matches() throws IOException {
    return Place.glob(fs, path, match -> new HadoopPlace(fs, match));
  }

  @Override
  public String name() {
    return path.getName();
  }

  @Override
  public String identity() {
    return path + (path.isRoot() ? "" : "/");
  }

  @Override
  public Optional<Item> find() throws IOException {
    try {
      return Optional.of(item("", fs.getFileStatus(path)));
    } catch (FileNotFoundException _) {
      return Optional.empty();
    }
  }

  @Override
  public List<Item> walk(boolean isSource, BiConsumer<String, IOException> unreadable) {
    List<Item> items = new ArrayList<>(List.of(Item.directory("")));
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      try {
        if (item.isDirectory()) {
          for (FileStatus child : fs.listStatus(resolve(item.name()))) {
            items.add(item(Keys.prefix(item.name()) + child.getPath().getName(), child));
          }
        }
      } catch (IOException e) {
        unreadable.accept(item.name(), e);
      }
    }
    return items;
  }

  private static Item item(String name, FileStatus status) {
    return status.isDirectory()
        ? Item.directory(name)
        : new Item(
            name, Item.Kind.FILE, status.getLen(), status.getModificationTime(), Optional.empty());
  }

  @Override
  public void prepare(boolean asDirectory) throws IOException {
    fs.mkdirs(asDirectory ? path : path.getParent());
  }

  @Override
  public InputStream open(Item file) throws IOException {
    return fs.open(resolve(file.name()));
  }

  @Override
  public void write(Item source, Optional<Item> replaced, Io.Visitor<OutputStream> content)
      throws IOException {
    Path file = resolve(source.name());
    Path partial = new Path(file.getParent(), Partials.newName());
    try {
      try (OutputStream out = fs.create(partial, false)) {
        content.accept(out);
      }
      fs.setTimes(partial, source.modified(), -1);
      if (replaced.isPresent()) {
        fs.setPermission(partial, fs.getFileStatus(file).getPermission());
      }
      FileUtil.rename(fs, partial, file, Rename.OVERWRITE);
    } catch (IOException | RuntimeException e) {
      try {
        fs.delete(partial, false);
      } catch (IOException too) {
        e.addSuppressed(too);
      }
      throw e;
    }
  }

  @Override
  public void makeDirectory(String name) throws IOException {
    fs.mkdirs(resolve(name));
  }

  @Override
  public void delete(List<Item> items) throws IOException {
    for (Item item : items) {
      fs.delete(resolve(item.name()), false);
    }
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
