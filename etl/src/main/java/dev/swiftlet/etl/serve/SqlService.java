package dev.swiftlet.etl.serve;

import static java.util.Objects.requireNonNullElse;

import dev.swiftlet.etl.durable.Journal;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.sql.Warehouse;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCancelDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TCancelDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCancelOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionResp;
import org.apache.hive.service.rpc.thrift.TDownloadDataReq;
import org.apache.hive.service.rpc.thrift.TDownloadDataResp;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetCatalogsReq;
import org.apache.hive.service.rpc.thrift.TGetCatalogsResp;
import org.apache.hive.service.rpc.thrift.TGetColumnsReq;
import org.apache.hive.service.rpc.thrift.TGetColumnsResp;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceReq;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceResp;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TGetFunctionsReq;
import org.apache.hive.service.rpc.thrift.TGetFunctionsResp;
import org.apache.hive.service.rpc.thrift.TGetInfoReq;
import org.apache.hive.service.rpc.thrift.TGetInfoResp;
import org.apache.hive.service.rpc.thrift.TGetInfoValue;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysReq;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysResp;
import org.apache.hive.service.rpc.thrift.TGetQueryIdReq;
import org.apache.hive.service.rpc.thrift.TGetQueryIdResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TGetSchemasReq;
import org.apache.hive.service.rpc.thrift.TGetSchemasResp;
import org.apache.hive.service.rpc.thrift.TGetTableTypesReq;
import org.apache.hive.service.rpc.thrift.TGetTableTypesResp;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.apache.hive.service.rpc.thrift.TGetTablesResp;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoReq;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoResp;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.apache.hive.service.rpc.thrift.TOperationType;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TRenewDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TRenewDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TSetClientInfoReq;
import org.apache.hive.service.rpc.thrift.TSetClientInfoResp;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;
import org.apache.hive.service.rpc.thrift.TUploadDataReq;
import org.apache.hive.service.rpc.thrift.TUploadDataResp;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.ParsedStatement;
import org.apache.spark.sql.classic.SparkSession;
import org.jspecify.annotations.Nullable;

/** Answers the calls of one connection. */
final class SqlService implements TCLIService.Iface {
  private final Journal.Computation<SparkSession> newSession;
  private final Log log;
  private final Map<THandleIdentifier, SparkSession> sessions = new HashMap<>();
  private final Map<THandleIdentifier, Operation> operations = new HashMap<>();

  /** The part of a call that may fail. */
  private interface Call {
    void run() throws Exception;
  }

  SqlService(Journal.Computation<SparkSession> newSession, Log log) {
    this.newSession = newSession;
    this.log = log;
  }

  @Override
  public TOpenSessionResp OpenSession(TOpenSessionReq request) {
    TOpenSessionResp response = new TOpenSessionResp();
    // A version newer than this library's arrives as null.
    TProtocolVersion newest = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10;
    TProtocolVersion version =
        Collections.min(List.of(requireNonNullElse(request.getClient_protocol(), newest), newest));
    response.setServerProtocolVersion(version);
    response.setConfiguration(Map.of());
    response.setStatus(
        attempt(() -> {
          if (version.getValue() < TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V6.getValue()) {
            throw new BadInput("This driver is too old. Use that of Hive 0.13 or later.");
          }
          SparkSession session = newSession.get();
          requireNonNullElse(request.getConfiguration(), Map.<String, String>of())
              .forEach((key, value) -> configure(session, key, value));
          response.setSessionHandle(new TSessionHandle(register(sessions, session)));
        }));
    return response;
  }

  private static void configure(SparkSession session, String key, String value) {
    if (key.equals("use:database")) {
      session.sql("USE " + Warehouse.quote(value));
    } else if (key.startsWith("set:")) {
      session.conf().set(key.replaceFirst("^set:(hiveconf:|hivevar:)?", ""), value);
    }
  }

  @Override
  public TCloseSessionResp CloseSession(TCloseSessionReq request) {
    return new TCloseSessionResp(
        attempt(() -> sessions.remove(request.getSessionHandle().getSessionId())));
  }

  @Override
  public TGetInfoResp GetInfo(TGetInfoReq request) {
    String answer =
        switch (request.getInfoType()) {
          case CLI_SERVER_NAME, CLI_DBMS_NAME -> "Spark SQL";
          case CLI_DBMS_VER -> org.apache.spark.package$.MODULE$.SPARK_VERSION();
          default -> "";
        };
    boolean isLength = request.getInfoType().name().endsWith("_LEN");
    return new TGetInfoResp(
        attempt(() -> {}),
        isLength ? TGetInfoValue.lenValue(128) : TGetInfoValue.stringValue(answer));
  }

  @Override
  public TExecuteStatementResp ExecuteStatement(TExecuteStatementReq request) {
    TExecuteStatementResp response = new TExecuteStatementResp();
    response.setStatus(
        start(
            request.getSessionHandle(),
            response::setOperationHandle,
            request.isRunAsync() ? request.getStatement() : null,
            session -> {
              // A nightly job may have changed any table since the last statement.
              session.sessionState().catalog().invalidateAllCachedTables();
              return Rows.of(session.sql(request.getStatement()));
            }));
    return response;
  }

  @Override
  public TGetTypeInfoResp GetTypeInfo(TGetTypeInfoReq request) {
    TGetTypeInfoResp response = new TGetTypeInfoResp();
    response.setStatus(
        look(request.getSessionHandle(), response::setOperationHandle, any -> Metadata.types()));
    return response;
  }

  @Override
  public TGetCatalogsResp GetCatalogs(TGetCatalogsReq request) {
    TGetCatalogsResp response = new TGetCatalogsResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            any -> Metadata.none("TABLE_CAT")));
    return response;
  }

  @Override
  public TGetSchemasResp GetSchemas(TGetSchemasReq request) {
    TGetSchemasResp response = new TGetSchemasResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            all -> all.schemas(request.getSchemaName())));
    return response;
  }

  @Override
  public TGetTablesResp GetTables(TGetTablesReq request) {
    TGetTablesResp response = new TGetTablesResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            all ->
                all.tables(
                    request.getSchemaName(), request.getTableName(), request.getTableTypes())));
    return response;
  }

  @Override
  public TGetTableTypesResp GetTableTypes(TGetTableTypesReq request) {
    TGetTableTypesResp response = new TGetTableTypesResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            any -> Metadata.tableTypes()));
    return response;
  }

  @Override
  public TGetColumnsResp GetColumns(TGetColumnsReq request) {
    TGetColumnsResp response = new TGetColumnsResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            all ->
                all.columns(
                    request.getSchemaName(), request.getTableName(), request.getColumnName())));
    return response;
  }

  @Override
  public TGetFunctionsResp GetFunctions(TGetFunctionsReq request) {
    TGetFunctionsResp response = new TGetFunctionsResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            all -> all.functions(request.getFunctionName())));
    return response;
  }

  @Override
  public TGetPrimaryKeysResp GetPrimaryKeys(TGetPrimaryKeysReq request) {
    TGetPrimaryKeysResp response = new TGetPrimaryKeysResp();
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            any -> Metadata.none("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ# PK_NAME")));
    return response;
  }

  @Override
  public TGetCrossReferenceResp GetCrossReference(TGetCrossReferenceReq request) {
    TGetCrossReferenceResp response = new TGetCrossReferenceResp();
    String columns =
        "PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM FKTABLE_NAME FKCOLUMN_NAME"
            + " KEY_SEQ# UPDATE_RULE# DELETE_RULE# FK_NAME PK_NAME DEFERRABILITY#";
    response.setStatus(
        look(
            request.getSessionHandle(),
            response::setOperationHandle,
            any -> Metadata.none(columns)));
    return response;
  }

  @Override
  public TGetOperationStatusResp GetOperationStatus(TGetOperationStatusReq request) {
    TGetOperationStatusResp response = new TGetOperationStatusResp();
    response.setStatus(
        attempt(() -> {
          Operation operation = operation(request.getOperationHandle());
          TOperationState state = operation.state();
          response.setOperationState(state);
          if (state == TOperationState.ERROR_STATE) {
            response.setErrorMessage(attempt(operation::rows).getErrorMessage());
          } else if (state == TOperationState.FINISHED_STATE) {
            response.setHasResultSet(!operation.rows().schema().isEmpty());
          }
        }));
    return response;
  }

  @Override
  public TCancelOperationResp CancelOperation(TCancelOperationReq request) {
    return new TCancelOperationResp(
        attempt(() -> operation(request.getOperationHandle()).cancel()));
  }

  @Override
  public TCloseOperationResp CloseOperation(TCloseOperationReq request) {
    Optional<Operation> closed =
        Optional.ofNullable(operations.remove(request.getOperationHandle().getOperationId()));
    return new TCloseOperationResp(attempt(() -> closed.ifPresent(Operation::cancel)));
  }

  @Override
  public TGetResultSetMetadataResp GetResultSetMetadata(TGetResultSetMetadataReq request) {
    TGetResultSetMetadataResp response = new TGetResultSetMetadataResp();
    response.setStatus(
        attempt(
            () -> response.setSchema(operation(request.getOperationHandle()).rows().describe())));
    return response;
  }

  @Override
  public TFetchResultsResp FetchResults(TFetchResultsReq request) {
    TFetchResultsResp response = new TFetchResultsResp();
    response.setStatus(
        attempt(() -> {
          Operation operation = operation(request.getOperationHandle());
          boolean wantsLog = request.getFetchType() == 1;
          if (!wantsLog && request.getOrientation() != TFetchOrientation.FETCH_NEXT) {
            throw new BadInput("Results can be read forwards only.");
          }
          Rows rows = wantsLog ? Metadata.none("LOG") : operation.rows();
          response.setResults(operation.inGroup(() -> rows.next(request.getMaxRows())));
          response.setHasMoreRows(rows.rest().hasNext());
        }));
    return response;
  }

  @Override
  public TGetQueryIdResp GetQueryId(TGetQueryIdReq request) {
    return new TGetQueryIdResp(
        HexFormat.of().formatHex(request.getOperationHandle().getOperationId().getGuid()));
  }

  @Override
  public TSetClientInfoResp SetClientInfo(TSetClientInfoReq request) {
    return new TSetClientInfoResp(attempt(() -> {}));
  }

  @Override
  public TGetDelegationTokenResp GetDelegationToken(TGetDelegationTokenReq request) {
    return new TGetDelegationTokenResp(unsupported());
  }

  @Override
  public TCancelDelegationTokenResp CancelDelegationToken(TCancelDelegationTokenReq request) {
    return new TCancelDelegationTokenResp(unsupported());
  }

  @Override
  public TRenewDelegationTokenResp RenewDelegationToken(TRenewDelegationTokenReq request) {
    return new TRenewDelegationTokenResp(unsupported());
  }

  @Override
  public TUploadDataResp UploadData(TUploadDataReq request) {
    TUploadDataResp response = new TUploadDataResp();
    response.setStatus(unsupported());
    return response;
  }

  @Override
  public TDownloadDataResp DownloadData(TDownloadDataReq request) {
    TDownloadDataResp response = new TDownloadDataResp();
    response.setStatus(unsupported());
    return response;
  }

  private TStatus look(
      TSessionHandle handle, Consumer<TOperationHandle> answer, Function<Metadata, Rows> question) {
    return start(handle, answer, null, session -> question.apply(new Metadata(session)));
  }

  /** Starts an operation, and waits for it unless it is a statement to run in the background. */
  private TStatus start(
      TSessionHandle handle,
      Consumer<TOperationHandle> answer,
      @Nullable String background,
      Function<SparkSession, Rows> work) {
    return attempt(() -> {
      SparkSession session = known(sessions.get(handle.getSessionId()));
      boolean promised =
          background != null
              && yieldsRows(session.sessionState().sqlParser().parsePlan(background));
      Operation operation = new Operation(session, () -> work.apply(session));
      boolean hasRows = background != null ? promised : !operation.rows().schema().isEmpty();
      answer.accept(
          new TOperationHandle(
              register(operations, operation), TOperationType.EXECUTE_STATEMENT, hasRows));
    });
  }

  private static boolean yieldsRows(LogicalPlan plan) {
    return !(plan instanceof Command || plan instanceof ParsedStatement)
        || plan.output().nonEmpty();
  }

  private Operation operation(TOperationHandle handle) {
    return known(operations.get(handle.getOperationId()));
  }

  private static <T> T known(@Nullable T found) {
    if (found == null) {
      throw new BadInput("The session or statement is closed.");
    }
    return found;
  }

  private static <T> THandleIdentifier register(Map<THandleIdentifier, T> all, T value) {
    UUID random = UUID.randomUUID();
    ByteBuffer id =
        ByteBuffer.allocate(16)
            .putLong(random.getMostSignificantBits())
            .putLong(random.getLeastSignificantBits())
            .flip();
    THandleIdentifier handle = new THandleIdentifier(id, id);
    all.put(handle, value);
    return handle;
  }

  private TStatus unsupported() {
    return attempt(() -> {
      throw new BadInput("This call is not supported.");
    });
  }

  private TStatus attempt(Call call) {
    try {
      call.run();
      return new TStatus(TStatusCode.SUCCESS_STATUS);
    } catch (Exception e) {
      TStatus status = new TStatus(TStatusCode.ERROR_STATUS);
      status.setErrorMessage(log.explain(e));
      return status;
    }
  }
}
