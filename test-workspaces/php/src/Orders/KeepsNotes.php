<?php

namespace Bakery\Orders;

/** Lets the counter leave remarks for the kitchen. */
trait KeepsNotes
{
    /** @var list<string> */
    private array $notes = [];

    /**
     * Adds a remark.
     *
     * @return $this
     */
    public function note(string $remark)
    {
        $this->notes[] = $remark;
        return $this;
    }
}
