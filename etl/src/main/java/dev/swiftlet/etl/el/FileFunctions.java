package dev.swiftlet.etl.el;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The functions with the prefix {@code fs}. A size is -1 where there is no such thing. */
public final class FileFunctions {
  private FileFunctions() {}

  /** True if the path or glob matches anything. */
  public static boolean exists(String path) throws IOException {
    FileStatus[] matches = fileSystem(path).globStatus(new Path(path));
    return matches != null && matches.length > 0;
  }

  public static boolean isDir(String path) throws IOException {
    return status(path).filter(FileStatus::isDirectory).isPresent();
  }

  /** The size of the files directly in a directory. */
  public static long dirSize(String path) throws IOException {
    if (!isDir(path)) {
      return -1;
    }
    return Arrays.stream(fileSystem(path).listStatus(new Path(path)))
        .filter(FileStatus::isFile)
        .mapToLong(FileStatus::getLen)
        .sum();
  }

  public static long fileSize(String path) throws IOException {
    return status(path).filter(FileStatus::isFile).map(FileStatus::getLen).orElse(-1L);
  }

  public static long blockSize(String path) throws IOException {
    return status(path).filter(FileStatus::isFile).map(FileStatus::getBlockSize).orElse(-1L);
  }

  private static Optional<FileStatus> status(String path) throws IOException {
    try {
      return Optional.of(fileSystem(path).getFileStatus(new Path(path)));
    } catch (FileNotFoundException _) {
      return Optional.empty();
    }
  }

  private static FileSystem fileSystem(String path) throws IOException {
    return new Path(path).getFileSystem(WorkflowFunctions.scope().conf());
  }
}
