namespace Greenhouse.Plants;

/// <summary>A strip of soil whose plants are watered together.</summary>
public partial class Bed(string name)
{
    /// <summary>The most plants that fit.</summary>
    public const int Capacity = 12;

    private readonly List<Plant> plants = [];

    public string Name => name;

    /// <summary>Whether a screen keeps the midday sun off.</summary>
    public bool Shaded { get; init; }

    public IReadOnlyList<Plant> Plants => plants;

    /// <summary>Puts <paramref name="plant"/> at the end of the row.</summary>
    /// <exception cref="InvalidOperationException">The bed is full.</exception>
    public void Add(Plant plant)
    {
        if (plants.Count == Capacity)
        {
            throw new InvalidOperationException($"The {Name} bed is full.");
        }
        plants.Add(plant);
    }
}
