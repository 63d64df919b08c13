package dev.swiftlet.it.bridge.child;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** For each byte on its input, writes and reads one file and prints the two rates in MiB/s. */
public final class Transfer {
  private static final int MIB = Integer.getInteger("mib");
  private static final long LENGTH = (long) MIB << 20;
  private static final byte[] BUFFER = Bytes.random(1, 1 << 16);

  private Transfer() {}

  public static void main(String[] arguments) throws IOException {
    Path path = new Path(arguments[0] + "/transfer");
    FileSystem fs = path.getFileSystem(new Configuration());
    while (System.in.read() >= 0) {
      long start = System.nanoTime();
      write(fs, path);
      long written = System.nanoTime();
      read(fs, path);
      long end = System.nanoTime();
      fs.delete(path, false);
      System.out.println(MIB * 1e9 / (written - start) + " " + MIB * 1e9 / (end - written));
    }
  }

  private static void write(FileSystem fs, Path path) throws IOException {
    try (OutputStream out = fs.create(path, true, BUFFER.length, (short) 1, 128 << 20)) {
      for (long done = 0; done < LENGTH; done += BUFFER.length) {
        out.write(BUFFER);
      }
    }
  }

  private static void read(FileSystem fs, Path path) throws IOException {
    long total = 0;
    try (InputStream in = fs.open(path, BUFFER.length)) {
      for (int count = in.read(BUFFER); count >= 0; count = in.read(BUFFER)) {
        total += count;
      }
    }
    if (total != LENGTH) {
      throw new IOException("Read " + total + " bytes of " + LENGTH);
    }
  }
}
