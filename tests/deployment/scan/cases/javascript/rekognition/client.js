const { RekognitionClient, CompareFacesCommand, SearchFacesByImageCommand } = require("@aws-sdk/client-rekognition");
const AWS = require("aws-sdk");
const { marks } = require("./config");

const client = new RekognitionClient({});

exports.compare = (a, b) => client.send(new CompareFacesCommand({ SourceImage: a, TargetImage: b })); // expect: filter default=80

exports.search = async ({ image, mark = 90 }) => {
  const input = { Image: image, FaceMatchThreshold: mark };
  const { FaceMatches } = await client.send(new SearchFacesByImageCommand(input)); // expect: filter 90 unfollowed
  return FaceMatches.filter((match) => match.Similarity >= marks.pass); // expect: comparison 95 product="Rekognition SearchFacesByImage"
};

exports.older = (a, b, done) => {
  const params = { SourceImage: a, TargetImage: b };
  params.SimilarityThreshold = marks.pass;
  new AWS.Rekognition().compareFaces(params, done); // expect: filter 95
};
