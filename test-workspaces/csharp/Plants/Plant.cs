namespace Greenhouse.Plants;

/// <summary>How much water a plant takes, compared with others.</summary>
public enum Thirst
{
    Low = 1,
    Medium = 2,
    High = 4,
}

/// <summary>One plant in a <see cref="Bed"/>.</summary>
/// <param name="Name">What its label says.</param>
/// <param name="Thirst">How much water it takes.</param>
public record Plant(string Name, Thirst Thirst)
{
    /// <summary>The litres that it needs on a mild day.</summary>
    public double Litres => 0.25 * (int)Thirst;
}

public static class PlantQueries
{
    /// <summary>The plants that dry out first, by name.</summary>
    public static IEnumerable<Plant> Thirsty(this IEnumerable<Plant> plants) =>
        plants.Where(plant => plant.Thirst == Thirst.High).OrderBy(plant => plant.Name);
}
