package dev.swiftlet.it.connector.contract;

import java.io.IOException;
import org.apache.hadoop.fs.FSMainOperationsBaseTest;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileSystemContractBaseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Hadoop's older suites for {@code FileSystem}. */
class FileSystemSuitesTest {
  @Nested
  @Timeout(180)
  class Contract extends FileSystemContractBaseTest {
    @BeforeEach
    public void connect() throws IOException {
      fs = SwiftContract.newFileSystem();
    }
  }

  @Nested
  class MainOperations extends FSMainOperationsBaseTest {
    MainOperations() {
      super("/test");
    }

    @Test
    @Disabled("Permissions are kept, not enforced")
    @Override
    public void testListStatusThrowsExceptionForUnreadableDir() {}

    @Test
    @Disabled("Permissions are kept, not enforced")
    @Override
    public void testGlobStatusThrowsExceptionForUnreadableDir() {}

    @Override
    protected FileSystem createFileSystem() throws IOException {
      return SwiftContract.newFileSystem();
    }
  }
}
