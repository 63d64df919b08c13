package dev.swiftlet.bridge.isolation;

import dev.swiftlet.bridge.link.Version;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Loads one embedded client and the guest classes, straight from the bridge's jar. Of the host it
 * sees the JDK, the link classes, and log4j, so that the client's messages reach the host's logs.
 */
final class ClientLoader extends ClassLoader {
  private static final String CLIENTS = "META-INF/swiftlet-bridge/";
  private static final Pattern OUTDATED =
      Pattern.compile(".*\\.(UserGroupInformation|KerberosAuthenticator|CryptoStreamUtils)");
  private static final ClassLoader HOST = ClientLoader.class.getClassLoader();

  static {
    registerAsParallelCapable();
  }

  private final Version version;
  private final Map<String, Package> packages = new ConcurrentHashMap<>();

  ClientLoader(Version version) {
    super(getSystemClassLoader().getParent());
    this.version = version;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    if (name.startsWith("dev.swiftlet.bridge.link.")
        || (name.startsWith("org.apache.log4j.") && HOST.getResource(file) != null)) {
      return HOST.loadClass(name);
    }
    URL url =
        name.startsWith("dev.swiftlet.bridge.guest.") ? HOST.getResource(file) : findResource(file);
    if (url == null) {
      throw new ClassNotFoundException(
          name + " is not part of the bridge's " + version + " client");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (InputStream in = url.openStream()) {
      IOUtils.copyBytes(in, bytes, 8192, false);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    definePackageOf(name);
    byte[] code = mend(name, bytes.toByteArray());
    return defineClass(name, code, 0, code.length, ClientLoader.class.getProtectionDomain());
  }

  /** Java 8 does not do this by itself, and Hadoop 1 reads its version from a package. */
  private void definePackageOf(String className) {
    packages.computeIfAbsent(
        className.substring(0, className.lastIndexOf('.')),
        name -> definePackage(name, null, null, null, null, null, null, null));
  }

  /** The mender is a guest, so that the host does not see its bytecode library. */
  @SuppressWarnings("unchecked")
  private byte[] mend(String name, byte[] code) throws ClassNotFoundException {
    if (version == Version.HDFS3 || !OUTDATED.matcher(name).matches()) {
      return code;
    }
    try {
      Object mender = loadClass("dev.swiftlet.bridge.guest.Mender").getConstructor().newInstance();
      return ((UnaryOperator<byte[]>) mender).apply(code);
    } catch (ReflectiveOperationException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  protected @Nullable URL findResource(String name) {
    URL own = HOST.getResource(CLIENTS + version.scheme() + "/" + name);
    return own != null ? own : HOST.getResource(CLIENTS + "all/" + name);
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    URL url = findResource(name);
    return Collections.enumeration(
        url == null ? Collections.emptySet() : Collections.singleton(url));
  }

  /**
   * Names a file that does not exist. The libhadoop on the library path is the host's: it is of
   * another version, and whichever loader took it first would keep it from the other.
   */
  @Override
  protected String findLibrary(String name) {
    return new File("/swiftlet-bridge/has-no-native-code", name).getAbsolutePath();
  }
}
