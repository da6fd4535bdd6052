// An extension for Tiled. "Exporting" in this format edits ring.tmx as a map maker might, and saves
// it in the layer format that the target's name gives, such as `Base64Gzip-infinite.tmx`.
tiled.registerMapFormat("edit", {
    name: "Edit",
    extension: "edit",
    write(_, target) {
        const tmx = tiled.mapFormat("tmx");
        const map = tmx.read("ring.tmx");
        const layers = Array.from({ length: map.layerCount }, (_, index) => map.layerAt(index));
        const layer = (name) => layers.find((layer) => layer.name === name);
        const paint = (name, x, y, kind, flags) => {
            const edit = layer(name).edit();
            edit.setTile(x, y, map.tilesets[0].tiles.find((tile) => tile.type === kind), flags);
            edit.apply();
        };
        paint("ground", 22, 2, "lava", 0);
        paint("mid wind", 10, 10, "wind-west", 0);
        paint("high wind", 45, 5, "wind-north", Tile.FlippedVertically);
        paint("weather", 50, 1, "storm", Tile.FlippedHorizontally);
        paint("weather", 51, 1, "thermal", 0);

        const towns = layer("towns");
        const moved = towns.objects.find((town) => town.name === "Northolt");
        moved.x += 33;
        moved.y -= 78;
        const added = new MapObject("Newtown");
        added.x = 405;
        added.y = 100;
        towns.addObject(added);

        const [format, extent] = target.split(/[-.]/);
        map.layerDataFormat = TileMap[format];
        map.infinite = extent === "infinite";
        return tmx.write(map, target);
    },
});
