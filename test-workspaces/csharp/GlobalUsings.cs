global using Greenhouse.Plants;
