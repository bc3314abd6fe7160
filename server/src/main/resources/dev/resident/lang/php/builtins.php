<?php
// The built-in classes and functions that types flow through. PHP itself has no source for them.

/**
 * Can be walked with foreach.
 * @template K
 * @template V
 */
interface Traversable {}

/**
 * Steps through keys and values.
 * @template K
 * @template V
 * @extends Traversable<K, V>
 */
interface Iterator extends Traversable
{
    /** @return V */
    public function current(): mixed;
    /** @return K */
    public function key(): mixed;
    public function next(): void;
    public function rewind(): void;
    public function valid(): bool;
}

/**
 * Hands foreach another object to walk.
 * @template K
 * @template V
 * @extends Traversable<K, V>
 */
interface IteratorAggregate extends Traversable
{
    /** @return Traversable<K, V> */
    public function getIterator(): Traversable;
}

/**
 * Can be indexed with brackets.
 * @template K
 * @template V
 */
interface ArrayAccess
{
    public function offsetExists(mixed $offset): bool;
    /** @return V */
    public function offsetGet(mixed $offset): mixed;
    public function offsetSet(mixed $offset, mixed $value): void;
    public function offsetUnset(mixed $offset): void;
}

interface Countable { public function count(): int; }
interface Stringable { public function __toString(): string; }
interface JsonSerializable { public function jsonSerialize(): mixed; }

/**
 * What a function with yield returns.
 * @template K
 * @template V
 * @implements Iterator<K, V>
 */
final class Generator implements Iterator
{
    /** @return V */
    public function send(mixed $value): mixed {}
    public function throw(Throwable $exception): mixed {}
    public function getReturn(): mixed {}
}

/**
 * @template K
 * @template V
 * @implements Iterator<K, V>
 * @implements ArrayAccess<K, V>
 */
class ArrayIterator implements Iterator, ArrayAccess, Countable
{
    /** @param array<K, V> $array */
    public function __construct(array $array = [], int $flags = 0) {}
    /** @return array<K, V> */
    public function getArrayCopy(): array {}
}

/**
 * @template K
 * @template V
 * @implements IteratorAggregate<K, V>
 * @implements ArrayAccess<K, V>
 */
class ArrayObject implements IteratorAggregate, ArrayAccess, Countable
{
    /** @param array<K, V> $array */
    public function __construct(array $array = [], int $flags = 0) {}
    public function append(mixed $value): void {}
    /** @return array<K, V> */
    public function getArrayCopy(): array {}
}

/** What every enum is. */
interface UnitEnum
{
    public readonly string $name;
    /** @return list<static> */
    public static function cases(): array;
}

/** An enum whose cases have values. */
interface BackedEnum extends UnitEnum
{
    public readonly int|string $value;
    /** The case with a value. It throws if there is none. */
    public static function from(int|string $value): static;
    /** The case with a value, or null. */
    public static function tryFrom(int|string $value): ?static;
}

final class Closure
{
    public static function bind(Closure $closure, ?object $newThis, object|string|null $newScope = 'static'): ?Closure {}
    public static function fromCallable(callable $callback): Closure {}
    public function bindTo(?object $newThis, object|string|null $newScope = 'static'): ?Closure {}
    public function call(object $newThis, mixed ...$args): mixed {}
}

interface Throwable extends Stringable
{
    public function getMessage(): string;
    public function getCode();
    public function getFile(): string;
    public function getLine(): int;
    public function getTrace(): array;
    public function getTraceAsString(): string;
    public function getPrevious(): ?Throwable;
}

class Exception implements Throwable
{
    protected $message, $code;
    protected string $file;
    protected int $line;
    public function __construct(string $message = '', int $code = 0, ?Throwable $previous = null) {}
}

class Error implements Throwable
{
    protected $message, $code;
    protected string $file;
    protected int $line;
    public function __construct(string $message = '', int $code = 0, ?Throwable $previous = null) {}
}

class TypeError extends Error {}
class ValueError extends Error {}
class JsonException extends Exception {}
class LogicException extends Exception {}
class RuntimeException extends Exception {}
class BadFunctionCallException extends LogicException {}
class DomainException extends LogicException {}
class InvalidArgumentException extends LogicException {}
class LengthException extends LogicException {}
class OutOfRangeException extends LogicException {}
class BadMethodCallException extends BadFunctionCallException {}
class OutOfBoundsException extends RuntimeException {}
class OverflowException extends RuntimeException {}
class RangeException extends RuntimeException {}
class UnderflowException extends RuntimeException {}
class UnexpectedValueException extends RuntimeException {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function array_pop(array &$array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function array_shift(array &$array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function end(array &$array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function reset(array &$array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function next(array &$array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function prev(array &$array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V
 */
function current(array $array): mixed {}

/**
 * @template V
 * @param V[] $array
 * @return V[]
 */
function array_values(array $array): array {}

/**
 * @template V
 * @param V[] $array
 * @return V[]
 */
function array_reverse(array $array, bool $preserve_keys = false): array {}

/**
 * @template V
 * @param V[] $array
 * @return V[]
 */
function array_unique(array $array, int $flags = SORT_STRING): array {}

/**
 * @template V
 * @param V[] $array
 * @return V[]
 */
function array_slice(array $array, int $offset, ?int $length = null, bool $preserve_keys = false): array {}

/**
 * @template V
 * @param V[] ...$arrays
 * @return V[]
 */
function array_merge(array ...$arrays): array {}

/**
 * @template V
 * @param V[] $array
 * @param callable(V): bool $callback
 * @return V[]
 */
function array_filter(array $array, ?callable $callback = null, int $mode = 0): array {}

/**
 * @template V
 * @template R
 * @param callable(V): R $callback
 * @param V[] $array
 * @return R[]
 */
function array_map(?callable $callback, array $array, array ...$arrays): array {}

/**
 * @template V
 * @param V[] $array
 * @param callable(V, V): int $callback
 */
function usort(array &$array, callable $callback): bool {}

/**
 * @template V
 * @param V[] $array
 * @param callable(V, V): int $callback
 */
function uasort(array &$array, callable $callback): bool {}
