<?php

namespace Bakery\Orders;

use Bakery\Menu\{Loaf, Priced};

/**
 * What one customer will pick up.
 *
 * @property-read Loaf[] $loaves everything that was ordered so far
 */
class Order implements Priced
{
    use KeepsNotes;

    /** The oven takes no more for one customer. */
    public const MAX_LOAVES = 12;

    /** @var list<Loaf> */
    private array $lines = [];

    /**
     * Puts a loaf on the order.
     *
     * @param Loaf $loaf the bread, in the size that is wanted
     * @return static this order, for further calls
     * @throws \OverflowException if the order is full
     */
    public function add(Loaf $loaf): static
    {
        if (count($this->lines) === self::MAX_LOAVES) {
            throw new \OverflowException("No room for {$loaf->name}");
        }
        $this->lines[] = $loaf;
        return $this;
    }

    public function price(): int
    {
        return array_sum(array_map(fn ($loaf) => $loaf->price(), $this->lines));
    }

    /** @deprecated Use {@see price()}, which does not round. */
    public function euros(): int
    {
        return intdiv($this->price(), 100);
    }

    public function __get(string $name): mixed
    {
        return $name === 'loaves' ? $this->lines : null;
    }
}
