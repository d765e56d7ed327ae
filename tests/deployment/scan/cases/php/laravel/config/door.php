<?php
return [
    'max_distance' => env('DOOR_MAX_DISTANCE', 0.5),
];
