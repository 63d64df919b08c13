package dev.swiftlet.it.bridge;

import dev.swiftlet.it.bridge.lab.Hadoop;
import dev.swiftlet.it.bridge.lab.Hdfs;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.contract.AbstractContractAppendTest;
import org.apache.hadoop.fs.contract.AbstractContractConcatTest;
import org.apache.hadoop.fs.contract.AbstractContractContentSummaryTest;
import org.apache.hadoop.fs.contract.AbstractContractCreateTest;
import org.apache.hadoop.fs.contract.AbstractContractDeleteTest;
import org.apache.hadoop.fs.contract.AbstractContractGetFileStatusTest;
import org.apache.hadoop.fs.contract.AbstractContractMkdirTest;
import org.apache.hadoop.fs.contract.AbstractContractOpenTest;
import org.apache.hadoop.fs.contract.AbstractContractRenameTest;
import org.apache.hadoop.fs.contract.AbstractContractRootDirectoryTest;
import org.apache.hadoop.fs.contract.AbstractContractSeekTest;
import org.apache.hadoop.fs.contract.AbstractContractSetTimesTest;
import org.apache.hadoop.fs.contract.AbstractContractUnbufferTest;
import org.apache.hadoop.fs.contract.AbstractContractVectoredReadTest;
import org.apache.hadoop.fs.contract.AbstractFSContract;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Hadoop's contract suites, once for each scheme. */
@ParameterizedClass
@EnumSource(Hadoop.class)
class ContractTest {
  @Parameter Hadoop remote;

  @Nested
  class Append extends AbstractContractAppendTest {
    @Test
    @SuppressWarnings("JUnitMethodInvoked") // The suite's own test, with a condition.
    @Override
    public void testRenameFileBeingAppended() throws Throwable {
      Assumptions.assumeTrue(
          remote != Hadoop.V1,
          "The NameNode of HDFS 1 knows an open file by its path, so a rename ends the lease");
      super.testRenameFileBeingAppended();
    }

    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Concat extends AbstractContractConcatTest {
    /** HDFS 1 joins only full blocks, so the suite's files get blocks of their own length. */
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      conf.setInt("fs.hdfs1.dfs.block.size", TEST_FILE_LEN);
      return new BridgeContract(conf, remote) {
        @Override
        public FileSystem getTestFileSystem() throws IOException {
          return FileSystem.newInstance(Hdfs.shared(remote).bridgeUri(), conf);
        }
      };
    }
  }

  @Nested
  class ContentSummary extends AbstractContractContentSummaryTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Create extends AbstractContractCreateTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Delete extends AbstractContractDeleteTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class GetFileStatus extends AbstractContractGetFileStatusTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Mkdir extends AbstractContractMkdirTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Open extends AbstractContractOpenTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Rename extends AbstractContractRenameTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class RootDirectory extends AbstractContractRootDirectoryTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Seek extends AbstractContractSeekTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class SetTimes extends AbstractContractSetTimesTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class Unbuffer extends AbstractContractUnbufferTest {
    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }

  @Nested
  class VectoredRead extends AbstractContractVectoredReadTest {
    VectoredRead(String bufferType) {
      super(bufferType);
    }

    @Override
    protected AbstractFSContract createContract(Configuration conf) {
      return new BridgeContract(conf, remote);
    }
  }
}
