package dev.swiftlet.etl.sql;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Looks into Spark's query plans from Java. */
final class Plans {
  private Plans() {}

  /** The nodes of a type, in the plan and its subqueries. */
  static <T> List<T> find(LogicalPlan plan, Class<T> type) {
    List<T> found = new ArrayList<>();
    plan.foreachWithSubqueries(node -> {
      if (type.isInstance(node)) {
        found.add(type.cast(node));
      }
      return scala.runtime.BoxedUnit.UNIT;
    });
    return found;
  }

  static List<String> name(Seq<String> parts) {
    return CollectionConverters.asJava(parts);
  }
}
