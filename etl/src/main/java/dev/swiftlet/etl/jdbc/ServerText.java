package dev.swiftlet.etl.jdbc;

import java.util.Calendar;
import org.mariadb.jdbc.client.ColumnDecoder;
import org.mariadb.jdbc.client.Context;
import org.mariadb.jdbc.client.ReadableByteBuf;
import org.mariadb.jdbc.client.socket.Writer;
import org.mariadb.jdbc.client.util.MutableInt;
import org.mariadb.jdbc.plugin.Codec;

/**
 * A plug-in for the MariaDB driver that hands over a value as the server sent it. The driver's
 * getString takes a DATETIME through the JVM's time zone, which is slow and moves the hour that
 * daylight saving skips.
 */
public final class ServerText implements Codec<ServerText.Value> {
  /** The type to ask getObject for. */
  public record Value(String text) {}

  /** The driver calls this. */
  public ServerText() {}

  @Override
  public String className() {
    return Value.class.getName();
  }

  @Override
  public boolean canDecode(ColumnDecoder column, Class<?> type) {
    return type == Value.class;
  }

  @Override
  public Value decodeText(
      ReadableByteBuf buffer,
      MutableInt length,
      ColumnDecoder column,
      Calendar zone,
      Context context) {
    return new Value(buffer.readAscii(length.get()));
  }

  @Override
  public Value decodeBinary(
      ReadableByteBuf buffer,
      MutableInt length,
      ColumnDecoder column,
      Calendar zone,
      Context context) {
    throw new UnsupportedOperationException("Imports use no prepared statements");
  }

  @Override
  public boolean canEncode(Object value) {
    return false;
  }

  @Override
  public void encodeText(Writer out, Context context, Value value, Calendar zone, Long length) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void encodeBinary(Writer out, Context context, Value value, Calendar zone, Long length) {
    throw new UnsupportedOperationException();
  }

  @Override
  public int getApproximateTextProtocolLength(Value value, Long length) {
    return -1;
  }

  @Override
  public int getBinaryEncodeType() {
    return org.mariadb.jdbc.client.DataType.VARSTRING.get();
  }
}
