# Starts the JVM in the same way for a checkout and for the package.
# Usage: launch JAVA_HOME LIB_FOLDER OPTIONS_FILE [ARGUMENT...]
launch() {
  java=$1/bin/java lib=$2 options=$3
  shift 3
  # Under the C locale, or one that is not installed, the JVM cannot name a non-ASCII file.
  export LC_ALL=C.UTF-8
  # glibc gives each thread an arena and keeps what each once needed.
  export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
  set -f
  # shellcheck disable=SC2086 # RESIDENT_JAVA_OPTS is a list of words.
  exec "$java" "@$options" "-Djava.library.path=$lib" ${RESIDENT_JAVA_OPTS:-} \
    -cp "$lib/resident.jar" dev.resident.cli.Main "$@"
}
