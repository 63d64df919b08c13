package dev.swiftlet.hadoop.read;

import java.io.IOException;
import java.util.Optional;

/** One version of one file. Any number of threads may read it at once. */
public interface Source {
  /** The file as the user knows it. */
  String name();

  long length();

  /** Names this version among all versions of all files. Empty until it is known. */
  Optional<Object> identity();

  /** The end of the stretch from this offset that one request can fetch cheaply. */
  long stretchEnd(long offset) throws IOException;

  /** Gives the sink exactly these bytes, which lie inside the file, or throws. */
  void read(long offset, int length, ByteSink sink) throws IOException;

  /** A fresh check for the whole content. Empty if there is none, or nothing was read yet. */
  Optional<ContentCheck> newCheck();
}
