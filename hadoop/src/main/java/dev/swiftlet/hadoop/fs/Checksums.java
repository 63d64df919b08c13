package dev.swiftlet.hadoop.fs;

import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Stamp;
import java.util.Optional;
import org.apache.hadoop.fs.CompositeCrcFileChecksum;
import org.apache.hadoop.fs.FileChecksum;
import org.apache.hadoop.util.DataChecksum;

/** The stored CRC32C of a whole file, which is what HDFS calls COMPOSITE-CRC32C. */
final class Checksums {
  /** Reported only: a composite CRC does not depend on it. */
  private static final int BYTES_PER_CRC = 512;

  private Checksums() {}

  static Optional<FileChecksum> of(Entry file, long length) {
    return file.info()
        .filter(info -> length >= info.length())
        .flatMap(Stamp::of)
        .map(stamp ->
            new CompositeCrcFileChecksum(stamp.crc32c(), DataChecksum.Type.CRC32C, BYTES_PER_CRC));
  }
}
