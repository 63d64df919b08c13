package dev.swiftlet.it.bridge;

import dev.swiftlet.it.bridge.lab.Hadoop;
import dev.swiftlet.it.bridge.lab.Hdfs;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.contract.AbstractFSContract;
import org.apache.hadoop.fs.contract.ContractOptions;

/** What the bridge promises: all that HDFS does. */
class BridgeContract extends AbstractFSContract implements ContractOptions {
  private static final List<String> PROMISES =
      List.of(
          IS_CASE_SENSITIVE,
          REJECTS_SEEK_PAST_EOF,
          RENAME_RETURNS_FALSE_IF_DEST_EXISTS,
          RENAME_RETURNS_FALSE_IF_SOURCE_MISSING,
          SUPPORTS_APPEND,
          SUPPORTS_ATOMIC_DIRECTORY_DELETE,
          SUPPORTS_ATOMIC_RENAME,
          SUPPORTS_BLOCK_LOCALITY,
          SUPPORTS_CONCAT,
          SUPPORTS_GETFILESTATUS,
          SUPPORTS_HFLUSH,
          SUPPORTS_POSITIONED_READABLE,
          SUPPORTS_SEEK,
          SUPPORTS_SETTIMES,
          SUPPORTS_STRICT_EXCEPTIONS,
          SUPPORTS_UNBUFFER,
          SUPPORTS_UNIX_PERMISSIONS,
          TEST_ROOT_TESTS_ENABLED);

  private final Hadoop remote;

  BridgeContract(Configuration conf, Hadoop remote) {
    super(conf);
    this.remote = remote;
    PROMISES.forEach(promise -> conf.setBoolean(getConfKey(promise), true));
    conf.setBoolean(getConfKey(SUPPORTS_HSYNC), remote != Hadoop.V1);
    conf.setBoolean(getConfKey(METADATA_UPDATED_ON_HSYNC), false);
  }

  @Override
  public FileSystem getTestFileSystem() throws IOException {
    return Hdfs.shared(remote).bridged();
  }

  @Override
  public String getScheme() {
    return remote.scheme();
  }

  @Override
  public Path getTestPath() {
    return new Path("/test");
  }
}
