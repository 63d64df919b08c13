package dev.swiftlet.it.connector.contract;

import java.io.IOException;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileContextCreateMkdirBaseTest;
import org.apache.hadoop.fs.FileContextMainOperationsBaseTest;
import org.apache.hadoop.fs.FileContextPermissionBase;
import org.apache.hadoop.fs.FileContextTestHelper;
import org.apache.hadoop.fs.FileContextURIBase;
import org.apache.hadoop.fs.FileContextUtilBase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Hadoop's suites for {@code FileContext}. */
class FileContextSuitesTest {
  @Nested
  class MainOperations extends FileContextMainOperationsBaseTest {
    @BeforeEach
    @Override
    public void setUp() throws Exception {
      fc = SwiftContract.newContext();
      super.setUp();
    }

    @Override
    protected FileContextTestHelper createFileContextHelper() {
      return new FileContextTestHelper("/test");
    }

    @Override
    protected boolean listCorruptedBlocksSupported() {
      return false;
    }

    @Test
    @Disabled("Swift cannot append")
    @Override
    public void testCreateFlagCreateAppendExistingFile() {}

    @Test
    @Disabled("Swift cannot append")
    @Override
    public void testCreateFlagAppendExistingFile() {}

    @Test
    @Disabled("Swift cannot append")
    @Override
    public void testBuilderCreateAppendExistingFile() {}

    @Test
    @Disabled("It reads a file that is still open, and files appear at close")
    @Override
    public void testSetVerifyChecksum() {}
  }

  @Nested
  class CreateMkdir extends FileContextCreateMkdirBaseTest {
    @BeforeEach
    @Override
    public void setUp() throws Exception {
      fc = SwiftContract.newContext();
      super.setUp();
    }
  }

  @Nested
  class Uris extends FileContextURIBase {
    @BeforeEach
    @Override
    public void setUp() throws Exception {
      fc2 = SwiftContract.newContext();
      fc1 = fc2;
      super.setUp();
    }
  }

  @Nested
  class Utilities extends FileContextUtilBase {
    @BeforeEach
    @Override
    public void setUp() throws Exception {
      fc = SwiftContract.newContext();
      super.setUp();
    }
  }

  @Nested
  class Permissions extends FileContextPermissionBase {
    @Override
    protected FileContext getFileContext() throws IOException {
      return SwiftContract.newContext();
    }
  }
}
