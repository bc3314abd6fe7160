namespace Greenhouse.Watering;

/// <summary>Waters beds one after another, through one valve.</summary>
public class Schedule(IValve valve)
{
    /// <summary>Raised after each bed, with the litres that it got.</summary>
    public event Action<Bed, double>? Watered;

    /// <summary>Gives each bed what it needs today.</summary>
    /// <seealso cref="Bed.Need"/>
    public async Task RunAsync(IEnumerable<Bed> beds, int degrees)
    {
        foreach (var bed in beds)
        {
            if (bed.Need(degrees) is > 0 and var litres)
            {
                await valve.PourAsync(litres);
                Watered?.Invoke(bed, litres);
            }
        }
    }
}
