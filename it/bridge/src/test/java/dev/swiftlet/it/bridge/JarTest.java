package dev.swiftlet.it.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.bridge.lab.Hadoop;
import java.io.DataInputStream;
import java.util.List;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class JarTest {
  private static final int JAVA_8 = 52;

  @Test
  void theHostSeesOnlyTheBridge() throws Exception {
    try (ZipFile jar = new ZipFile(Hadoop.bridgeJar().toFile())) {
      List<String> visible =
          jar.stream()
              .filter(entry -> !entry.isDirectory())
              .map(ZipEntry::getName)
              .filter(name ->
                  !name.matches("(dev/swiftlet/bridge|META-INF/(swiftlet-bridge|maven))/.*"))
              .toList();

      assertThat(visible)
          .containsExactlyInAnyOrder(
              "META-INF/MANIFEST.MF", "META-INF/services/org.apache.hadoop.fs.FileSystem");
    }
  }

  @Test
  void everyClassRunsOnJava8() throws Exception {
    TreeSet<Integer> versions = new TreeSet<>();
    try (ZipFile jar = new ZipFile(Hadoop.bridgeJar().toFile())) {
      for (ZipEntry entry : jar.stream().filter(e -> e.getName().endsWith(".class")).toList()) {
        try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
          in.skipNBytes(6);
          versions.add(in.readUnsignedShort());
        }
      }
    }

    assertThat(versions.last()).isEqualTo(JAVA_8);
  }
}
