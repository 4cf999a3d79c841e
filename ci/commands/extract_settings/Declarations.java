import java.lang.reflect.Field;
import java.util.Collection;
import java.util.TreeSet;

/** Prints a line for each setting that the Hive on the classpath declares, as NAME=VALUE between tabs. */
public final class Declarations {
  private static final String[] ENUMS = {
    "org.apache.hadoop.hive.conf.HiveConf$ConfVars",
    "org.apache.hadoop.hive.metastore.conf.MetastoreConf$ConfVars",
  };

  private Declarations() { }

  public static void main(String[] args) throws ReflectiveOperationException {
    for (String name : ENUMS) {
      if (Declarations.class.getResource("/" + name.replace('.', '/') + ".class") != null) {
        for (Object setting : Class.forName(name).getEnumConstants()) {
          System.out.println(describe((Enum<?>) setting));
        }
      }
    }
  }

  private static String describe(Enum<?> setting) throws IllegalAccessException {
    StringBuilder line = new StringBuilder("constant=" + setting.getDeclaringClass().getName());
    line.append('.').append(setting.name());
    append(line, setting, "varname", "hiveName", "altName");
    Object standard = field(setting, "defaultVal");
    Object type = standard == null ? field(setting, "valClass") : standard.getClass();
    line.append("\ttype=").append(((Class<?>) type).getSimpleName());
    Object validator = field(setting, "validator");
    append(line, standard, "unit");
    append(line, validator, "unit", "timeUnit", "lower", "upper");
    Object choices = field(validator, "expected");
    // A set of patterns has such a field too.
    if (choices != null && !validator.getClass().getSimpleName().startsWith("Pattern")) {
      line.append("\tchoices=").append(String.join(",", sorted((Collection<?>) choices)));
      line.append("\tdefault=").append(standard == null ? field(setting, "defaultStrVal") : standard);
    }
    return line.toString();
  }

  private static TreeSet<String> sorted(Collection<?> items) {
    TreeSet<String> texts = new TreeSet<>();
    items.forEach(item -> texts.add(item.toString()));
    return texts;
  }

  private static void append(StringBuilder line, Object owner, String... names) throws IllegalAccessException {
    for (String name : names) {
      Object value = field(owner, name);
      if (value != null) {
        line.append('\t').append(name).append('=').append(value);
      }
    }
  }

  /** Null if there is no such field, since they differ from release to release. */
  private static Object field(Object owner, String name) throws IllegalAccessException {
    for (Class<?> type = owner == null ? null : owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return field.get(owner);
        }
      }
    }
    return null;
  }
}
