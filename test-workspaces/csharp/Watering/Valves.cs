namespace Greenhouse.Watering
{
    /// <summary>Lets water through to a bed.</summary>
    public interface IValve
    {
        /// <summary>Stays open until <paramref name="litres"/> have passed.</summary>
        Task PourAsync(double litres);
    }

    /// <summary>A valve that waters slowly, at the roots.</summary>
    public sealed class DripValve : IValve
    {
#if DEBUG
        private const int MillisecondsPerLitre = 10;
#else
        private const int MillisecondsPerLitre = 60_000;
#endif

        /// <inheritdoc/>
        public Task PourAsync(double litres) => Task.Delay((int)(litres * MillisecondsPerLitre));
    }
}
