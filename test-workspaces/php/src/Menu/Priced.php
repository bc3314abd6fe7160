<?php

namespace Bakery\Menu;

/** Anything that can stand on a receipt. */
interface Priced
{
    /** @return int the price in cents, with tax */
    public function price(): int;
}
