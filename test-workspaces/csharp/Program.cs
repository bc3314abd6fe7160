using Greenhouse.Watering;

var bed = new Bed("South") { Shaded = false };
bed.Add(new Plant("Tomato", Thirst.High));
bed.Add(new Plant("Thyme", Thirst.Low));

var schedule = new Schedule(new DripValve());
schedule.Watered += (where, litres) => Console.WriteLine($"{where.Name}: {litres:F1} l");
await schedule.RunAsync([bed], degrees: 28);

foreach (var plant in bed.Plants.Thirsty())
{
    Console.WriteLine($"Check on the {plant.Name} tonight.");
}
