<?php
use Aws\Rekognition\RekognitionClient;

class Door
{
    const MARK = 95;

    public function __construct(private RekognitionClient $client) {}

    public function opens($a, $b): bool
    {
        $result = $this->client->compareFaces([ // expect: filter 70
            'SourceImage' => ['Bytes' => $a],
            'TargetImage' => ['Bytes' => $b],
            'SimilarityThreshold' => (float) env('DOOR_FLOOR', 70),
        ]);
        return ($result['FaceMatches'][0]['Similarity'] ?? 0) >= self::MARK; // expect: comparison 95
    }
}
