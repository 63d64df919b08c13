package dev.swiftlet.cluster.agent;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.util.Objects.requireNonNull;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Label;
import java.lang.classfile.MethodBuilder;
import java.lang.classfile.MethodElement;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.net.InetAddress;
import java.security.ProtectionDomain;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A Java agent that keeps each JVM of a node on the node's own address.
 *
 * <p>MapReduce's shuffle service and application master listen on every interface, and no setting
 * changes that. On a local cluster that would open them to the network, and make the workers' ports
 * collide. Hadoop also asks DNS for the name of itself and of each peer, which a cluster's
 * addresses do not have.
 */
public final class OwnAddressAgent implements ClassFileTransformer {
  /** The environment variable with the node's IPv4 address. */
  public static final String ADDRESS = "SWIFTLET_ADDRESS";

  private static final ClassDesc INET = ClassDesc.of("java.net.InetAddress");
  private static final ClassDesc INET_SOCKET = ClassDesc.of("java.net.InetSocketAddress");

  private final String address;
  private int patchedMethods;

  private OwnAddressAgent(String address) {
    this.address = address;
  }

  public static void premain(String args, Instrumentation jvm)
      throws ClassNotFoundException, UnmodifiableClassException {
    Class<?> serverChannel = Class.forName("sun.nio.ch.ServerSocketChannelImpl", false, null);
    OwnAddressAgent agent = new OwnAddressAgent(requireNonNull(System.getenv(ADDRESS), ADDRESS));
    jvm.addTransformer(agent, true);
    jvm.retransformClasses(InetAddress.class, serverChannel);
    jvm.removeTransformer(agent);
    // The JVM ignores a transformer's failure, and a later Java may rename its private methods.
    if (agent.patchedMethods != 3) {
      throw new IllegalStateException(
          "Cannot keep Java " + Runtime.version() + " on the node's address. Use Java 25.");
    }
  }

  @Override
  public byte @Nullable [] transform(
      ClassLoader loader,
      String type,
      @Nullable Class<?> retransformed,
      ProtectionDomain domain,
      byte[] code) {
    if (retransformed == null) {
      return null;
    }
    // The table of local variables would still name those of code that can no longer be reached.
    ClassFile files = ClassFile.of(ClassFile.DebugElementsOption.DROP_DEBUG);
    return files.transformClass(files.parse(code), ClassTransform.transformingMethods(this::patch));
  }

  private void patch(MethodBuilder method, MethodElement part) {
    if (part instanceof CodeModel original) {
      var prefix = prefixOf(original.parent().orElseThrow());
      if (prefix != null) {
        method.withCode(code -> prefixed(code, prefix, original));
        patchedMethods++;
        return;
      }
    }
    method.with(part);
  }

  /** The code to put before a method's body. The label that it is given stands for that body. */
  private @Nullable BiConsumer<CodeBuilder, Label> prefixOf(MethodModel method) {
    return switch (method.methodName().stringValue()) {
      case "netBind" -> this::replaceWildcard;
      case "getHostFromNameService" -> this::skipReverseLookup;
      case "getLocalHost" -> (code, _) -> returnOwnAddress(code);
      default -> null;
    };
  }

  private static void prefixed(
      CodeBuilder code, BiConsumer<CodeBuilder, Label> prefix, CodeModel original) {
    Label body = code.newLabel();
    prefix.accept(code, body);
    code.labelBinding(body);
    original.forEach(code);
  }

  /** {@code if (local is a wildcard) local = new InetSocketAddress(address, local.getPort());} */
  private void replaceWildcard(CodeBuilder code, Label body) {
    code.aload(1).instanceOf(INET_SOCKET).ifeq(body);
    callOnLocal(code, "isUnresolved", CD_boolean).ifne(body);
    callOnLocal(code, "getAddress", INET)
        .invokevirtual(INET, "isAnyLocalAddress", MethodTypeDesc.of(CD_boolean))
        .ifeq(body);
    code.new_(INET_SOCKET).dup().ldc(address);
    callOnLocal(code, "getPort", CD_int)
        .invokespecial(INET_SOCKET, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String, CD_int))
        .astore(1);
  }

  /** {@code if (peer is on the cluster's network) return peer.getHostAddress();} */
  private void skipReverseLookup(CodeBuilder code, Label body) {
    loadPeerAsText(code)
        .ldc(address.substring(0, address.lastIndexOf('.') + 1))
        .invokevirtual(CD_String, "startsWith", MethodTypeDesc.of(CD_boolean, CD_String))
        .ifeq(body);
    loadPeerAsText(code).areturn();
  }

  /** {@code return InetAddress.getByName(address);} */
  private void returnOwnAddress(CodeBuilder code) {
    code.ldc(address).invokestatic(INET, "getByName", MethodTypeDesc.of(INET, CD_String)).areturn();
  }

  private static CodeBuilder loadPeerAsText(CodeBuilder code) {
    return code.aload(0).invokevirtual(INET, "getHostAddress", MethodTypeDesc.of(CD_String));
  }

  private static CodeBuilder callOnLocal(CodeBuilder code, String name, ClassDesc result) {
    return code.aload(1)
        .checkcast(INET_SOCKET)
        .invokevirtual(INET_SOCKET, name, MethodTypeDesc.of(result));
  }
}
