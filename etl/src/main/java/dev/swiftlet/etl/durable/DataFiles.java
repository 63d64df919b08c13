package dev.swiftlet.etl.durable;

import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Source;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Lists data files as Hadoop's readers do: names that start with _ or . do not count. */
public final class DataFiles {
  private DataFiles() {}

  /** The files that a path or glob names, and all those below the directories that it names. */
  public static List<Path> under(Path pattern, Configuration conf) throws IOException {
    FileSystem fs = pattern.getFileSystem(conf);
    FileStatus[] matches = fs.globStatus(pattern);
    if (matches == null || matches.length == 0) {
      throw new BadInput("There is no file or directory " + Source.name(pattern) + ".");
    }
    List<Path> files = new ArrayList<>();
    for (FileStatus match : matches) {
      if (isVisible(match) || match.getPath().getName().equals(pattern.getName())) {
        collect(fs, match, files);
      }
    }
    Collections.sort(files);
    return files;
  }

  /** A directory's entries; none if it does not exist. */
  public static List<FileStatus> entries(FileSystem fs, Path directory) throws IOException {
    try {
      return List.of(fs.listStatus(directory));
    } catch (FileNotFoundException _) {
      return List.of();
    }
  }

  /** Deletes a tree, and throws where Hadoop would only return false. */
  public static void delete(FileSystem fs, Path path) throws IOException {
    if (!fs.delete(path, true) && fs.exists(path)) {
      throw new IOException("Cannot delete " + Source.name(path));
    }
  }

  public static boolean isVisible(FileStatus status) {
    String name = status.getPath().getName();
    return !name.startsWith("_") && !name.startsWith(".");
  }

  private static void collect(FileSystem fs, FileStatus status, List<Path> files)
      throws IOException {
    if (status.isFile()) {
      files.add(status.getPath());
      return;
    }
    for (FileStatus child : fs.listStatus(status.getPath())) {
      if (isVisible(child)) {
        collect(fs, child, files);
      }
    }
  }
}
