package dev.swiftlet.bridge.guest;

import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class of Hadoop 1 or 2 that relies on what later JDKs took away. */
public final class Mender implements UnaryOperator<byte[]> {
  /** The class loader calls this. */
  public Mender() {}

  @Override
  public byte[] apply(byte[] code) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(code)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String descriptor, String signature, String[] thrown) {
                return new Mended(super.visitMethod(access, name, descriptor, signature, thrown));
              }
            },
            0);
    return writer.toByteArray();
  }

  private static final class Mended extends MethodVisitor {
    Mended(MethodVisitor method) {
      super(Opcodes.ASM9, method);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      boolean aboutCurrentUser =
          owner.equals("javax/security/auth/Subject")
              && (name.equals("getSubject") || name.equals("doAs"));
      String target = aboutCurrentUser ? Type.getInternalName(CurrentSubject.class) : owner;
      super.visitMethodInsn(opcode, target, name, descriptor, onInterface);
    }

    /**
     * Hadoop 2 frees the buffers of encrypted streams through internals that Java 9 closed. When it
     * does not recognize them, the garbage collector does it.
     */
    @Override
    public void visitTypeInsn(int opcode, String type) {
      boolean aboutFreeing = opcode == Opcodes.INSTANCEOF && type.equals("sun/nio/ch/DirectBuffer");
      super.visitTypeInsn(opcode, aboutFreeing ? "java/lang/Void" : type);
    }
  }
}
