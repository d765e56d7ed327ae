<?php
class FaceLogin
{
    public function attempt(array $descriptor, User $user): bool
    {
        $distance = $this->euclidean($descriptor, $user->descriptor);
        return $distance <= config('door.max_distance'); // expect: comparison 0.5
    }
}
