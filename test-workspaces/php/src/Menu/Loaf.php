<?php

namespace Bakery\Menu;

/** One kind of bread, in one size. */
final class Loaf implements Priced
{
    /**
     * @param string $name what the shelf's label says
     * @param int $fullPrice the price of a whole loaf, in cents
     */
    public function __construct(
        public readonly string $name,
        private readonly int $fullPrice,
        public readonly Size $size = Size::Whole,
    ) {
    }

    /** The same bread, cut in two. */
    public function halved(): static
    {
        return new static($this->name, $this->fullPrice, size: Size::Half);
    }

    /** {@inheritDoc} */
    public function price(): int
    {
        return (int) round($this->fullPrice * $this->size->share());
    }
}
