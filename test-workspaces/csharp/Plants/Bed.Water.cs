namespace Greenhouse.Plants;

public partial class Bed
{
    /// <summary>Works out a day's water.</summary>
    /// <param name="degrees">The highest temperature expected, in °C.</param>
    /// <returns>Litres, or <c>0</c> in a frost.</returns>
    public double Need(int degrees)
    {
        var factor = degrees switch
        {
            <= 0 => 0,
            > 25 when !Shaded => 1.5,
            _ => 1,
        };
        return factor * plants.Sum(plant => plant.Litres);
    }
}
